{{ include "minecake.httpService" (list . "gateway" .Values.gateway.service 8470) }}
---
{{ include "minecake.httpService" (list . "admin" .Values.console.service 8471) }}
{{- with .Values.gateway.ingress }}
{{- if .enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "minecake.metadata" (list $ "gateway") | nindent 2 }}
  annotations: {{ toJson .annotations }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - {hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }}}
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "minecake.componentName" (list $ "gateway") }}, port: {name: http}}
{{- end }}
{{- end }}
