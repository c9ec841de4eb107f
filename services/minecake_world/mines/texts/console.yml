social:
  no-mine: ["Aucune mine.", "No mine."]
  open: ["ouverte", "open"]

system:
  mines: ["Mines privées", "Private mines"]
