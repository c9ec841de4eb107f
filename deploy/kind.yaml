# The cluster of `make dev`.
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
  - role: control-plane
    extraPortMappings:
      - {containerPort: 30470, hostPort: 8480, listenAddress: 127.0.0.1}  # gateway
      - {containerPort: 30471, hostPort: 8481, listenAddress: 127.0.0.1}  # console
      - {containerPort: 30472, hostPort: 8482, listenAddress: 127.0.0.1}  # Grafana
      - {containerPort: 30473, hostPort: 8483, listenAddress: 127.0.0.1}  # Prometheus
