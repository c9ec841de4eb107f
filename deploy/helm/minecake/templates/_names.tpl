{{/* Names and labels. A helper that takes a list gets the root, then a component's name. */}}

{{- define "minecake.fullname" -}}
{{- $name := contains "minecake" .Release.Name | ternary .Release.Name (printf "%s-minecake" .Release.Name) -}}
{{- $name | trunc 40 | trimSuffix "-" -}}
{{- end }}

{{- define "minecake.name" -}}
{{ include "minecake.fullname" (first .) }}-{{ last . }}
{{- end }}

{{- define "minecake.release" -}}
app.kubernetes.io/name: minecake
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "minecake.selector" -}}
{{ include "minecake.release" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "minecake.metadata" -}}
name: {{ include "minecake.name" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "minecake.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "minecake.secretName" -}}
{{ .Values.existingSecret | default (include "minecake.name" (list . "secrets")) }}
{{- end }}

{{/* One service's values, over the defaults. */}}
{{- define "minecake.workload" -}}
{{- $values := (first .).Values -}}
{{ mustMergeOverwrite (deepCopy $values.serviceDefaults) (get $values.services (last .)) | toJson }}
{{- end }}

{{/* Takes the root, a component, its `service` values and its port. */}}
{{- define "minecake.service" -}}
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
    {{- include "minecake.selector" $of | nindent 4 }}
  ports:
    - name: http
      port: {{ last . }}
      targetPort: http
      {{- with $service.nodePort }}
      nodePort: {{ . }}
      {{- end }}
{{- end }}
