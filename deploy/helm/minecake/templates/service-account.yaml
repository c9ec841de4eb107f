# It has no permission: no pod talks to Kubernetes.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "minecake.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "minecake.releaseLabels" . | nindent 4 }}
automountServiceAccountToken: false
