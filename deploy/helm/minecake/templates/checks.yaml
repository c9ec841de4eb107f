{{- /* What the schema cannot say. This file renders nothing. */}}

{{- range $server := list "nats" "redis" "postgres" }}
{{- $values := get $.Values $server }}
{{- $external := $values.external }}
{{- if and $values.bundled (or $external.url $external.existingSecret $external.tlsSecret) }}
{{- fail (printf "%s.external is set, but %s.bundled is still true: choose one" $server $server) }}
{{- else if not (or $values.bundled $external.url $external.existingSecret) }}
{{- fail (printf "there is no %s: set %s.external.url or %s.external.existingSecret, or %s.bundled=true" $server $server $server $server) }}
{{- else if and $external.url $external.existingSecret }}
{{- fail (printf "%s.external has both a url and an existingSecret: choose one" $server) }}
{{- end }}
{{- end }}

{{- if and .Values.existingSecret (or .Values.keys.proxy .Values.keys.admin) }}
{{- fail "keys would be ignored, since existingSecret is set: put them in that Secret" }}
{{- end }}

{{- if and .Values.gateway.ingress.enabled (not .Values.gateway.ingress.host) }}
{{- fail "gateway.ingress.host is needed for an Ingress" }}
{{- end }}

{{- $secrets := include "minecake.integrationSecrets" . | fromJson }}
{{- range $name, $key := dict "tebex" "tebex-secrets" "votifier" "votifier-tokens" "webhooks" "webhook-urls" }}
{{- $setting := printf "%s.%s" $name (splitList "-" $key | last) }}
{{- $isEnabled := include "minecake.isEnabled" (list $ $name) }}
{{- if and $.Values.existingSecret (get $secrets $key) }}
{{- fail (printf "%s would be ignored, since existingSecret is set: put it there, as %s" $setting $key) }}
{{- else if and $isEnabled (not $.Values.existingSecret) (not (get $secrets $key)) }}
{{- fail (printf "%s.enabled needs %s" $name $setting) }}
{{- else if and $isEnabled (ne $name "webhooks") (not (get $.Values $name).service) }}
{{- fail (printf "%s lacks its defaults: upgrade with --reset-then-reuse-values" $name) }}
{{- end }}
{{- end }}

{{- if and (dig "tebex" "ingress" "enabled" false .Values.AsMap) (not .Values.tebex.ingress.host) }}
{{- fail "tebex.ingress.host is needed for an Ingress" }}
{{- end }}

{{- if hasKey (.Values.config.files | default dict) "overlay.yml" }}
{{- fail "config.files cannot have overlay.yml: put what it holds under config.settings" }}
{{- end }}

{{- $processes := 0 }}
{{- range $name, $_ := .Values.services }}
{{- $workload := include "minecake.serviceValues" (list $ $name) | fromJson }}
{{- $scaling := $workload.autoscaling }}
{{- if and $scaling.enabled (gt (int $scaling.minReplicas) (int $scaling.maxReplicas)) }}
{{- fail (printf "services.%s.autoscaling: minReplicas is above maxReplicas" $name) }}
{{- end }}
{{- /* One more during a rolling update. */}}
{{- $processes = add $processes 1 (ternary $scaling.maxReplicas $workload.replicas $scaling.enabled) }}
{{- end }}
{{- $connections := add 10 (mul 6 $processes) }}
{{- if and .Values.postgres.bundled (gt $connections (int64 .Values.postgres.maxConnections)) }}
{{- fail (printf "these replicas can open %d connections: raise postgres.maxConnections" $connections) }}
{{- end }}

{{- if .Values.nats.bundled }}
{{- if gt (include "minecake.gainsReplicas" . | int) (int .Values.nats.nodes) }}
{{- fail "gains.replicas is above nats.nodes" }}
{{- end }}
{{- /* A third of the volume is left for JetStream's own logs and indexes. */}}
{{- if gt (int64 .Values.gains.maxMiB) (mul 680 (trimSuffix "Gi" .Values.nats.storage.size | atoi)) }}
{{- fail "gains.maxMiB needs more room: nats.storage.size must be half as large again" }}
{{- end }}
{{- if and .Values.nats.syncAlways (regexMatch `:2\.[0-9]([.-]|$)` .Values.nats.image) }}
{{- fail "nats.syncAlways needs NATS 2.10 or later: change nats.image" }}
{{- end }}
{{- with lookup "apps/v1" "StatefulSet" .Release.Namespace (include "minecake.componentName" (list . "nats")) }}
{{- if and (ne (int .spec.replicas) (int $.Values.nats.nodes)) (not $.Values.maintenance) }}
{{- fail "changing nats.nodes would drop the gains that wait in JetStream: see docs/kubernetes.md, under Scale" }}
{{- end }}
{{- end }}
{{- else if .Values.nats.syncAlways }}
{{- fail "nats.syncAlways is for the bundled NATS: give yours `sync_interval: always` in its jetstream block" }}
{{- end }}

{{- if .Values.postgres.bundled }}
{{- with lookup "apps/v1" "StatefulSet" .Release.Namespace (include "minecake.componentName" (list . "postgres")) }}
{{- $running := include "minecake.majorVersion" (first .spec.template.spec.containers).image }}
{{- $wanted := include "minecake.majorVersion" $.Values.postgres.image }}
{{- /* One that is not ready may be on the wrong image, and must be able to go back. */}}
{{- if and $running $wanted (ne $running $wanted) .status.readyReplicas }}
{{- fail (printf "Postgres %s cannot open the volume of Postgres %s: see docs/kubernetes.md, under The servers' images" $wanted $running) }}
{{- end }}
{{- end }}
{{- end }}
