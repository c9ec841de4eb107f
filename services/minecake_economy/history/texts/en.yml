help:
  history: "<aqua>{command} [CURRENCY] [PAGE]</aqua> <gray>what came into and left your account"
