unknown-limit:
  - "la limite « {key} » n'existe pas"
  - "there is no limit '{key}'"
