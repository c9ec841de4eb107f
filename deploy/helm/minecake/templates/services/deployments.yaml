{{- /* Maintenance removes these. Setting their replicas to 0 would conflict with an autoscaler's count. */}}
{{- if not .Values.maintenance }}
{{- $ports := dict "gateway" 8470 "admin" 8471 }}
{{- range $name, $_ := .Values.services }}
{{- $of := list $ $name }}
{{- $workload := include "minecake.serviceValues" $of | fromJson }}
{{- $port := get $ports $name }}
{{- /* What a pod reads only as it starts. New settings restart admin alone, for its files. */}}
{{- $own := dict "gateway" $.Values.keys.proxy "admin" (list $.Values.keys.admin $.Values.config) }}
{{- $listeners := dict }}
{{- if eq $name "social" }}
{{- $listeners = include "minecake.listeners" $ | fromJson }}
{{- $_ := include "minecake.integrationSecrets" $ | set $own "social" }}
{{- end }}
{{- $read := list $.Values.nats.external $.Values.redis.external $.Values.postgres.external (get $own $name) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
spec:
  {{- if not $workload.autoscaling.enabled }}
  replicas: {{ $workload.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      {{- include "minecake.selectorLabels" $of | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "minecake.selectorLabels" $of | nindent 8 }}
        minecake/role: service
      annotations:
        {{- merge (dict "minecake/checksum" (toJson $read | sha256sum)) $workload.podAnnotations | toYaml | nindent 8 }}
    spec:
      {{- include "minecake.podSpec" (list $ 65532) | nindent 6 }}
      {{- include "minecake.topologySpread" $of | nindent 6 }}
      nodeSelector: {{ toJson $workload.nodeSelector }}
      tolerations: {{ toJson $workload.tolerations }}
      # On SIGTERM a service takes no more work, and answers what it has within 25 s.
      terminationGracePeriodSeconds: 45
      containers:
        - name: {{ $name }}
          {{- include "minecake.imageAndSecurityContext" $ | nindent 10 }}
          args: [serve, {{ $name }}]
          env:
            {{- include "minecake.serverVariables" $ | trim | nindent 12 }}
            - {name: MINECAKE_HOST, value: 0.0.0.0}
            - {name: MINECAKE_OPS_PORT, value: "9090"}
            - {name: MINECAKE_CONFIG, value: /etc/minecake/config}
            - {name: MINECAKE_LOG_LEVEL, value: {{ $.Values.logLevel }}}
            - {name: MINECAKE_GAINS_MAX_BYTES, value: {{ mul $.Values.gains.maxMiB 1048576 | quote }}}
            - {name: MINECAKE_GAINS_REPLICAS, value: {{ include "minecake.gainsReplicas" $ | quote }}}
            {{- with $port }}
            - {name: MINECAKE_PORT, value: {{ quote . }}}
            {{- end }}
            {{- if eq $name "gateway" }}
            {{- include "minecake.secretVariable" (list $ "MINECAKE_PROXY_KEYS" "proxy-keys") | nindent 12 }}
            {{- else if eq $name "admin" }}
            {{- include "minecake.secretVariable" (list $ "MINECAKE_ADMIN_KEYS" "admin-keys") | nindent 12 }}
            {{- include "minecake.adminClientVariables" (list $ "localhost") | nindent 12 }}
            {{- with $.Values.console.trustedProxies }}
            - {name: MINECAKE_TRUSTED_PROXIES, value: {{ join "," . | quote }}}
            {{- end }}
            {{- else if eq $name "social" }}
            {{- include "minecake.integrationVariables" $ | indent 12 }}
            {{- end }}
            {{- range $variable, $value := $workload.env }}
            - {name: {{ quote $variable }}, value: {{ quote $value }}}
            {{- end }}
          ports:
            - {name: ops, containerPort: 9090}
            {{- with $port }}
            - {name: http, containerPort: {{ . }}}
            {{- end }}
            {{- range $listener, $number := $listeners }}
            - {name: {{ $listener }}, containerPort: {{ $number }}}
            {{- end }}
          # A service waits for its servers and for migrations however long they take, and is alive meanwhile.
          startupProbe:
            httpGet: {path: /healthz, port: ops}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: ops}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: ops}
            periodSeconds: 3
            timeoutSeconds: 3
          {{- if or $port $listeners }}
          lifecycle:
            preStop:  # goes on serving until no new connection is sent here
              exec: {command: [sleep, "5"]}
          {{- end }}
          resources: {{ toJson $workload.resources }}
          volumeMounts:
            - {name: config, mountPath: /etc/minecake/config, readOnly: true}
            {{- if eq $name "admin" }}
            - {name: uploads, mountPath: /tmp}
            {{- end }}
            {{- include "minecake.tlsMounts" $ | nindent 12 }}
      volumes:
        {{- include "minecake.configVolume" (list $ "config") | nindent 8 }}
        {{- if eq $name "admin" }}
        - {name: uploads, emptyDir: {sizeLimit: 1Gi}}  # a large one waits in a file
        {{- end }}
        {{- include "minecake.tlsVolumes" $ | nindent 8 }}
{{- end }}
{{- end }}
