{{ include "minecake.httpService" (list . "gateway" .Values.gateway.service 8470) }}
---
{{ include "minecake.httpService" (list . "admin" .Values.console.service 8471) }}
{{- if .Values.gateway.ingress.enabled }}
---
{{ include "minecake.ingress" (list . "gateway" .Values.gateway.ingress) }}
{{- end }}
