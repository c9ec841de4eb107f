{{/* Names and labels. A helper that takes a list gets the root, then a component's name. */}}

{{- define "minecake.fullname" -}}
{{- $name := contains "minecake" .Release.Name | ternary .Release.Name (printf "%s-minecake" .Release.Name) -}}
{{- $name | trunc 40 | trimSuffix "-" -}}
{{- end }}

{{- define "minecake.componentName" -}}
{{ include "minecake.fullname" (first .) }}-{{ last . }}
{{- end }}

{{- define "minecake.releaseLabels" -}}
app.kubernetes.io/name: minecake
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "minecake.selectorLabels" -}}
{{ include "minecake.releaseLabels" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "minecake.metadata" -}}
name: {{ include "minecake.componentName" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "minecake.selectorLabels" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "minecake.secretName" -}}
{{ .Values.existingSecret | default (include "minecake.componentName" (list . "secrets")) }}
{{- end }}

{{/* One service's values, over the defaults. */}}
{{- define "minecake.serviceValues" -}}
{{- $values := (first .).Values -}}
{{ mustMergeOverwrite (deepCopy $values.serviceDefaults) (get $values.services (last .)) | toJson }}
{{- end }}

{{/* Takes the root, a component, its `service` values and its port. */}}
{{- define "minecake.httpService" -}}
{{- $of := slice . 0 2 -}}
{{- $service := index . 2 -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
  annotations: {{ $service.annotations | toJson }}
spec:
  type: {{ $service.type }}
  selector:
    {{- include "minecake.selectorLabels" $of | nindent 4 }}
  ports:
    - name: http
      port: {{ last . }}
      targetPort: http
      {{- with $service.nodePort }}
      nodePort: {{ . }}
      {{- end }}
{{- end }}

{{/* Takes the root, a component that has an HTTP Service, and its `ingress` values. */}}
{{- define "minecake.ingress" -}}
{{- $of := slice . 0 2 -}}
{{- $ingress := last . -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
  annotations: {{ toJson $ingress.annotations }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if $ingress.tlsSecret }}
  tls:
    - {hosts: [{{ quote $ingress.host }}], secretName: {{ quote $ingress.tlsSecret }}}
  {{- end }}
  rules:
    - host: {{ quote $ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "minecake.componentName" $of }}, port: {name: http}}
{{- end }}
