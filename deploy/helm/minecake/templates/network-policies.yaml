{{- define "minecake.networkPolicyPeer" -}}
- podSelector:
    matchLabels:
      {{- include "minecake.selectorLabels" . | nindent 6 }}
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $servers := dict "nats" 4222 "redis" 6379 "postgres" 5432 }}

{{- range $name, $_ := .Values.services }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "minecake.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "minecake.selectorLabels" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 9090}]
      from:
        {{- include "minecake.networkPolicyPeer" (list $ "prometheus") | nindent 8 }}
        {{- range $policy.metricsFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- if eq $name "gateway" }}
    - ports: [{port: 8470}]
      {{- with $policy.gatewayFrom }}
      from:
        {{- include "minecake.networkPolicyPeer" (list $ "test") | nindent 8 }}
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- else if eq $name "admin" }}
    - ports: [{port: 8471}]
      from:
        {{- include "minecake.networkPolicyPeer" (list $ "config-apply") | nindent 8 }}
        {{- range $policy.consoleFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- end }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    {{- range $server, $port := $servers }}
    {{- if (get $.Values $server).bundled }}
    - ports: [{port: {{ $port }}}]
      to:
        {{- include "minecake.networkPolicyPeer" (list $ $server) | nindent 8 }}
    {{- end }}
    {{- end }}
    {{- if not (and $.Values.nats.bundled $.Values.redis.bundled $.Values.postgres.bundled) }}
    - to: {{ toJson $policy.externalTo }}
    {{- end }}
{{- end }}

{{- range $server, $port := $servers }}
{{- if (get $.Values $server).bundled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "minecake.metadata" (list $ $server) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "minecake.selectorLabels" (list $ $server) | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: {{ $port }}}]
      from:
        - podSelector:
            matchLabels:
              {{- include "minecake.releaseLabels" $ | nindent 14 }}
              minecake/role: service
    {{- if eq $server "nats" }}
    - ports: [{port: 6222}]
      from:
        {{- include "minecake.networkPolicyPeer" (list $ "nats") | nindent 8 }}
    {{- end }}
{{- end }}
{{- end }}
{{- end }}
