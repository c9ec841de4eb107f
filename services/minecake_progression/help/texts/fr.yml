help:
  title: "<gold>Les commandes de MineCake"
  help: "<aqua>{command}</aqua> <gray>cette liste"
