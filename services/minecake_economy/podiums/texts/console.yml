system:
  podiums: ["Podiums", "Podiums"]
