help:
  title: "<gold>MineCake's commands"
  help: "<aqua>{command} [PAGE|TOPIC|COMMAND|all]</aqua> <gray>this list"

help-page:
  title: "{title} <gray>({page}/{pages})"
  next: "<gray>Next: <aqua>{command}"
  topics: "<gray>Topics: <white>{topics}</white>. For example: <aqua>{command}"
  topic: "<gold>{topic}"
  about: "<gray>{about}"
  locked: "{line} <dark_gray>(from the rank {rank})"
  unknown: "<gray>There is no help on “{typed}”."
