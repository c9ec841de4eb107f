help:
  medals: "<aqua>{command}</aqua> <gray>tes médailles"

history:
  kind:
    medal: "Médaille"

medal:
  won: "<gold>Tu as gagné</gold> {medal}<gold> !"
  held: "<green>✔</green> {medal}"
  lacking: "<red>✘</red> {medal}<gray> : fabrique</gray> {craft}"
