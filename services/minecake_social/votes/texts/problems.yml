service-twice:
  - "deux sites ont le service «\_{service}\_»"
  - "two sites have the service '{service}'"
