help:
  title: "<gold>MineCake's commands"
  help: "<aqua>{command}</aqua> <gray>this list"
