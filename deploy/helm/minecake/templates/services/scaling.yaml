{{- range $name, $_ := .Values.services }}
{{- $of := list $ $name }}
---
{{ include "minecake.disruptionBudget" $of }}
{{- $scaling := (include "minecake.workload" $of | fromJson).autoscaling }}
{{- if and $scaling.enabled (not $.Values.maintenance) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "minecake.name" $of }}}
  minReplicas: {{ $scaling.minReplicas }}
  maxReplicas: {{ $scaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $scaling.cpuPercent }}}
{{- end }}
{{- end }}
