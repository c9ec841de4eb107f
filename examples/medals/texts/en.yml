help:
  medals: "<aqua>{command}</aqua> <gray>your medals"

history:
  kind:
    medal: "Medal"

medal:
  won: "<gold>You have earned</gold> {medal}<gold>!"
  held: "<green>✔</green> {medal}"
  lacking: "<red>✘</red> {medal}<gray>: craft</gray> {craft}"
