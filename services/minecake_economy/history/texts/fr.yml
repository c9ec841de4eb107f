help:
  history: "<aqua>{command} [DEVISE] [PAGE]</aqua> <gray>ce qui est entré et sorti de ton compte"
