{{- define "minecake.prometheusFiles" -}}
prometheus.yml: |
  global: {scrape_interval: 5s, evaluation_interval: 15s}
  rule_files: [alerts.yml]
  scrape_configs:
    {{- range $name, $_ := .Values.services }}
    - job_name: {{ $name }}
      dns_sd_configs:
        - {type: A, port: 9090, refresh_interval: 10s, names: [{{ include "minecake.componentName" (list $ $name) }}-ops]}
      relabel_configs:
        - {target_label: job, replacement: minecake}
        - {target_label: component, replacement: {{ $name }}}
        - {target_label: namespace, replacement: {{ quote $.Release.Namespace }}}
    {{- end }}
alerts.yml: |
  {{- include "minecake.alerts" . | nindent 2 }}
{{- end }}

{{- if .Values.monitoring.bundled.enabled }}
{{- $of := list . "prometheus" }}
{{- $values := .Values.monitoring.bundled.prometheus }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
data:
  {{- include "minecake.prometheusFiles" . | nindent 2 }}
---
{{ include "minecake.httpService" (concat $of (list $values.service 9090)) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "minecake.selectorLabels" $of | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "minecake.selectorLabels" $of | nindent 8 }}
      annotations:
        minecake/checksum: {{ include "minecake.prometheusFiles" . | sha256sum }}
    spec:
      {{- include "minecake.podSpec" (list . 65534) | nindent 6 }}
      containers:
        - name: prometheus
          image: {{ $values.image | quote }}
          {{- include "minecake.containerSecurityContext" . | nindent 10 }}
          command: [prometheus]
          args:
            - --config.file=/etc/prometheus/prometheus.yml
            - --web.listen-address=0.0.0.0:9090
            - --storage.tsdb.path=/data
            - --storage.tsdb.retention.time=2d
          ports:
            - {name: http, containerPort: 9090}
          readinessProbe:
            httpGet: {path: /-/ready, port: http}
            periodSeconds: 3
          resources: {requests: {cpu: 25m, memory: 128Mi}, limits: {memory: 512Mi}}
          volumeMounts:
            - {name: files, mountPath: /etc/prometheus, readOnly: true}
            - {name: data, mountPath: /data}
      volumes:
        - {name: files, configMap: {name: {{ include "minecake.componentName" $of }}}}
        - {name: data, emptyDir: {}}
{{- end }}
