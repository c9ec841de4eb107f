{{- define "minecake.grafanaFiles" -}}
datasources.yml: |
  apiVersion: 1
  datasources:
    - name: Prometheus
      type: prometheus
      access: proxy
      isDefault: true
      url: http://{{ include "minecake.componentName" (list . "prometheus") }}:9090
      jsonData: {timeInterval: 5s}
dashboards.yml: |
  apiVersion: 1
  providers:
    - name: minecake
      type: file
      options: {path: /etc/minecake/dashboards}
{{- end }}

{{- if .Values.monitoring.bundled.enabled }}
{{- $of := list . "grafana" }}
{{- $values := .Values.monitoring.bundled.grafana }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
data:
  {{- include "minecake.grafanaFiles" . | nindent 2 }}
---
{{ include "minecake.httpService" (concat $of (list $values.service 3000)) }}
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
        minecake/checksum: {{ include "minecake.grafanaFiles" . | sha256sum }}
    spec:
      {{- include "minecake.podSpec" (list . 472) | nindent 6 }}
      containers:
        - name: grafana
          image: {{ $values.image | quote }}
          {{- include "minecake.containerSecurityContext" . | nindent 10 }}
          env:
            - {name: GF_AUTH_ANONYMOUS_ENABLED, value: "true"}
            - {name: GF_ANALYTICS_REPORTING_ENABLED, value: "false"}
            - {name: GF_PLUGINS_PREINSTALL_DISABLED, value: "true"}
            - {name: GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH, value: /etc/minecake/dashboards/minecake-game.json}
            {{- include "minecake.secretVariable" (list . "GF_SECURITY_ADMIN_PASSWORD" "grafana-password") | nindent 12 }}
          ports:
            - {name: http, containerPort: 3000}
          readinessProbe:
            httpGet: {path: /api/health, port: http}
            periodSeconds: 3
          resources: {requests: {cpu: 25m, memory: 128Mi}, limits: {memory: 512Mi}}
          volumeMounts:
            - {name: files, mountPath: /etc/grafana/provisioning, readOnly: true}
            - {name: dashboards, mountPath: /etc/minecake/dashboards, readOnly: true}
            - {name: data, mountPath: /var/lib/grafana}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: files
          configMap:
            name: {{ include "minecake.componentName" $of }}
            items:
              - {key: datasources.yml, path: datasources/minecake.yml}
              - {key: dashboards.yml, path: dashboards/minecake.yml}
        - {name: dashboards, configMap: {name: {{ include "minecake.componentName" (list . "dashboards") }}}}
        - {name: data, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
{{- end }}
