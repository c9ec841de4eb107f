# Your own NATS, Redis and Postgres, over TLS. Each Secret has its URL under `url`, and servers-ca has
# the certificate of their authority under `ca.crt`.
#   helm install minecake deploy/helm/minecake --values deploy/helm/external.yaml

nats:
  bundled: false
  external: {existingSecret: my-nats, tlsSecret: servers-ca}

redis:
  bundled: false
  external: {existingSecret: my-redis, tlsSecret: servers-ca}

postgres:
  bundled: false
  external: {existingSecret: my-postgres, tlsSecret: servers-ca}
