{{- /* Each listener has a Service of its own, so that exposing one exposes nothing else. */}}
{{- range $name, $port := include "minecake.listeners" . | fromJson }}
{{- $service := (get $.Values $name).service }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "minecake.metadata" (list $ $name) | nindent 2 }}
  annotations: {{ $service.annotations | toJson }}
spec:
  type: {{ $service.type }}
  selector:
    {{- include "minecake.selectorLabels" (list $ "social") | nindent 4 }}
  ports:
    - name: {{ ternary "http" "tcp" (eq $name "tebex") }}
      port: {{ $port }}
      targetPort: {{ $name }}
      {{- with $service.nodePort }}
      nodePort: {{ . }}
      {{- end }}
{{- end }}
{{- if and (include "minecake.isEnabled" (list . "tebex")) .Values.tebex.ingress.enabled }}
---
{{ include "minecake.ingress" (list . "tebex" .Values.tebex.ingress) }}
{{- end }}
