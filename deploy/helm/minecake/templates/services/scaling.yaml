{{- range $name, $_ := .Values.services }}
{{- $of := list $ $name }}
---
{{ include "minecake.disruptionBudget" $of }}
{{- $scaling := (include "minecake.serviceValues" $of | fromJson).autoscaling }}
{{- if and $scaling.enabled (not $.Values.maintenance) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "minecake.metadata" $of | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "minecake.componentName" $of }}}
  minReplicas: {{ $scaling.minReplicas }}
  maxReplicas: {{ $scaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $scaling.cpuPercent }}}
{{- end }}
{{- end }}
