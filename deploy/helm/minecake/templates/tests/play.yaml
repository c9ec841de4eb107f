apiVersion: v1
kind: Pod
metadata:
  {{- include "minecake.metadata" (list . "test") | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "minecake.podSpec" (list . 65532) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: play
      {{- include "minecake.imageAndSecurityContext" . | nindent 6 }}
      {{- include "minecake.jobResources" . | nindent 6 }}
      args: {{ concat (list "play" "--lang" "en" .Values.test.player) .Values.test.steps | toJson }}
      env:
        - {name: MINECAKE_URL, value: "http://{{ include "minecake.componentName" (list . "gateway") }}:8470"}
        {{- include "minecake.secretVariable" (list . "MINECAKE_KEY" "proxy-keys") | nindent 8 }}
