system:
  daily: ["Cadeau du jour", "Daily gift"]
