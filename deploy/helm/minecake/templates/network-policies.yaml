{{- define "minecake.networkPolicyPeer" -}}
- podSelector:
    matchLabels:
      {{- include "minecake.selectorLabels" . | nindent 6 }}
{{- end }}

{{/* Takes the root, then each server's port. */}}
{{- define "minecake.egressToServers" -}}
{{- $root := first . -}}
egress:
  - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
  {{- range $server, $port := last . }}
  {{- if (get $root.Values $server).bundled }}
  - ports: [{port: {{ $port }}}]
    to:
      {{- include "minecake.networkPolicyPeer" (list $root $server) | nindent 6 }}
  {{- end }}
  {{- end }}
  {{- if not (and $root.Values.nats.bundled $root.Values.redis.bundled $root.Values.postgres.bundled) }}
  - to: {{ toJson $root.Values.networkPolicy.externalTo }}
  {{- end }}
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
    {{- else if eq $name "social" }}
    {{- range $listener, $port := include "minecake.listeners" $ | fromJson }}
    - ports: [{port: {{ $port }}}]
      {{- with get $policy (printf "%sFrom" $listener) }}
      from: {{ toJson . }}
      {{- end }}
    {{- end }}
    {{- end }}
  {{- include "minecake.egressToServers" (list $ $servers) | nindent 2 }}
  {{- if and (eq $name "social") (include "minecake.isEnabled" (list $ "webhooks")) }}
    {{- with $policy.webhooksTo }}
    - to: {{ toJson . }}
    {{- else }}
    - ports: [{port: 443}]
    {{- end }}
  {{- end }}
{{- end }}

{{- if include "minecake.hasBackups" . }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "minecake.metadata" (list . "backups") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "minecake.releaseLabels" . | nindent 6 }}
    matchExpressions:
      - key: app.kubernetes.io/component
        operator: In
        values: [backups, backup, backup-test, restore, upgrade-backup]
  policyTypes: [Ingress, Egress]
  {{- include "minecake.egressToServers" (list . $servers) | nindent 2 }}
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
