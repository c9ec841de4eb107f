{{- if not .Values.existingSecret }}
{{- $name := include "minecake.secretName" . }}
{{- $earlier := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict }}
{{- $given := dict "proxy-keys" (join "," .Values.keys.proxy) "admin-keys" (join "," .Values.keys.admin) }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "minecake.metadata" (list . "secrets") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep  # the volumes outlive an uninstall, and need their passwords
data:
  {{- range $key := list "proxy-keys" "admin-keys" "nats-password" "redis-password" "postgres-password" "grafana-password" }}
  {{ $key }}: {{ get $given $key | b64enc | default (get $earlier $key) | default (randAlphaNum 40 | b64enc) | quote }}
  {{- end }}
  {{- range $key, $value := include "minecake.integrationSecrets" . | fromJson }}
  {{- with $value }}
  {{ $key }}: {{ b64enc . | quote }}
  {{- end }}
  {{- end }}
{{- end }}

{{- range $server := list "nats" "redis" "postgres" }}
{{- with (get $.Values $server).external.url }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "minecake.metadata" (list $ (printf "%s-url" $server)) | nindent 2 }}
data:
  url: {{ b64enc . | quote }}
{{- end }}
{{- end }}
