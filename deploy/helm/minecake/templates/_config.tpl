{{/* The game's configuration as a folder. A ConfigMap's key cannot hold a slash. */}}

{{- define "minecake.configData" -}}
data:
  overlay.yml: {{ .Values.config.settings | default dict | toPrettyJson | toJson }}
  {{- range $path, $content := .Values.config.files }}
  {{ replace "/" "." $path }}: {{ toJson $content }}
  {{- end }}
{{- end }}

{{/* Takes the root, then the ConfigMap's component. */}}
{{- define "minecake.configVolume" -}}
- name: config
  configMap:
    name: {{ include "minecake.componentName" . }}
    items:
      - {key: overlay.yml, path: overlay.yml}
      {{- range $path, $_ := (first .).Values.config.files }}
      - {key: {{ replace "/" "." $path }}, path: {{ $path }}}
      {{- end }}
{{- end }}
