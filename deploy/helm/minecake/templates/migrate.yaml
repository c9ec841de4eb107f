{{- if include "minecake.hasPreUpgrade" . }}
# The old pods go on serving meanwhile. On a first install, the services migrate as they start.
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "minecake.metadata" (list . "migrate") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation
    helm.sh/hook-output-log-policy: hook-failed
spec:
  backoffLimit: 2
  template:
    metadata:
      labels:
        {{- include "minecake.selectorLabels" (list . "migrate") | nindent 8 }}
        minecake/role: service  # which the servers' network policies let in
    spec:
      {{- include "minecake.podSpecWithoutAccount" (list . 65532) | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "minecake.imageAndSecurityContext" . | nindent 10 }}
          {{- include "minecake.jobResources" . | nindent 10 }}
          args: [migrate]
          env:
            {{- include "minecake.serverVariables" . | trim | nindent 12 }}
          {{- with include "minecake.tlsMounts" . }}
          volumeMounts:
            {{- nindent 12 . }}
          {{- end }}
      {{- with include "minecake.tlsVolumes" . }}
      volumes:
        {{- nindent 8 . }}
      {{- end }}
{{- end }}
