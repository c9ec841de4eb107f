system:
  grades: ["Grades", "Grades"]

grade:
  holders:
    one: ["{count} joueur", "{count} player"]
    other: ["{count} joueurs", "{count} players"]
  by-permission: ["et quiconque a la permission", "and whoever has the permission"]
  none: ["Aucun grade.", "No grade."]
  and-orders: ["Grades et achats", "Grades and orders"]
  for-good: ["à vie", "for good"]
  see-orders: ["Voir ses achats", "See their orders"]
