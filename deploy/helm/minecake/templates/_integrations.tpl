{{/* The social service's links to outside services. Values kept from an earlier chart have none. */}}

{{/* Takes the root, then tebex, votifier or webhooks. It is empty unless that is enabled. */}}
{{- define "minecake.isEnabled" -}}
{{- if (get (first .).Values (last .) | default dict).enabled }}true{{ end }}
{{- end }}

{{/* The listeners that are enabled, with their ports, as JSON. */}}
{{- define "minecake.listeners" -}}
{{- $enabled := dict }}
{{- range $name, $port := dict "tebex" 8472 "votifier" 8192 }}
{{- if include "minecake.isEnabled" (list $ $name) }}{{ $_ := set $enabled $name $port }}{{ end }}
{{- end }}
{{- toJson $enabled }}
{{- end }}

{{/* Takes a mapping, and writes it as NAME=VALUE,NAME=VALUE. */}}
{{- define "minecake.pairs" -}}
{{- $pairs := list }}
{{- range $name, $value := . }}{{ $pairs = append $pairs (printf "%s=%s" $name $value) }}{{ end }}
{{- join "," $pairs }}
{{- end }}

{{/* What the values give for the chart's Secret, by key, as JSON. */}}
{{- define "minecake.integrationSecrets" -}}
{{- $values := .Values.AsMap }}
{{- dict
  "tebex-secrets" (dig "tebex" "secrets" list $values | join ",")
  "votifier-tokens" (dig "votifier" "tokens" dict $values | include "minecake.pairs")
  "webhook-urls" (dig "webhooks" "urls" dict $values | include "minecake.pairs")
  "webhook-secrets" (dig "webhooks" "secrets" dict $values | include "minecake.pairs")
  | toJson }}
{{- end }}

{{- define "minecake.integrationVariables" -}}
{{- if include "minecake.isEnabled" (list . "tebex") }}
{{ include "minecake.secretVariable" (list . "MINECAKE_TEBEX_SECRETS" "tebex-secrets") }}
{{- end }}
{{- if include "minecake.isEnabled" (list . "votifier") }}
{{ include "minecake.secretVariable" (list . "MINECAKE_VOTIFIER_TOKENS" "votifier-tokens") }}
{{- end }}
{{- if include "minecake.isEnabled" (list . "webhooks") }}
{{ include "minecake.secretVariable" (list . "MINECAKE_WEBHOOK_URLS" "webhook-urls") }}
- name: MINECAKE_WEBHOOK_SECRETS
  valueFrom:
    secretKeyRef: {name: {{ include "minecake.secretName" . | quote }}, key: webhook-secrets, optional: true}
{{- end }}
{{- end }}
