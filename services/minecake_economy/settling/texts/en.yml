history:
  kind:
    mining: "An hour of mining"
