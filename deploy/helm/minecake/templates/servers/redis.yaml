{{- if .Values.redis.bundled }}
{{- $of := list . "redis" }}
{{ include "minecake.headlessService" (append $of (dict "client" 6379)) }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
spec:
  serviceName: {{ include "minecake.componentName" $of }}
  replicas: 1
  selector:
    matchLabels:
      {{- include "minecake.selectorLabels" $of | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "minecake.selectorLabels" $of | nindent 8 }}
    spec:
      {{- include "minecake.podSpec" (list . 999) | nindent 6 }}
      terminationGracePeriodSeconds: 60
      containers:
        - name: redis
          image: {{ .Values.redis.image | quote }}
          {{- include "minecake.containerSecurityContext" . | nindent 10 }}
          command: [redis-server]
          args: [
            --bind, 0.0.0.0,
            --port, "6379",
            --requirepass, $(REDISCLI_AUTH),
            --dir, /data,
            --save, "",
            --appendonly, "yes",  # holes and pending regrowth outlive a crash
            # Rewriting that file holds swings up, so make it rare, and never wait on its disk.
            --auto-aof-rewrite-min-size, 1gb,
            --no-appendfsync-on-rewrite, "yes",
            --maxmemory, {{ .Values.redis.maxMemory }},
            --maxmemory-policy, noeviction,  # an evicted section would give its ore again
            ]
          env:
            {{- include "minecake.secretVariable" (list . "REDISCLI_AUTH" "redis-password") | nindent 12 }}
          ports:
            - {name: client, containerPort: 6379}
          livenessProbe:
            tcpSocket: {port: client}
            failureThreshold: 6
          readinessProbe:
            exec: {command: [sh, -c, "redis-cli -h localhost ping | grep -q PONG"]}
            periodSeconds: 3
            timeoutSeconds: 3
          resources: {{ toJson .Values.redis.resources }}
          volumeMounts:
            - {name: data, mountPath: /data}
  {{- include "minecake.volumeClaim" .Values.redis.storage | nindent 2 }}
{{- end }}
