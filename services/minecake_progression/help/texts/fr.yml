help:
  title: "<gold>Les commandes de MineCake"
  help: "<aqua>{command} [PAGE|THÈME|COMMANDE|tout]</aqua> <gray>cette liste"

help-page:
  title: "{title} <gray>({page}/{pages})"
  next: "<gray>La suite : <aqua>{command}"
  topics: "<gray>Les thèmes : <white>{topics}</white>. Par exemple : <aqua>{command}"
  topic: "<gold>{topic}"
  about: "<gray>{about}"
  locked: "{line} <dark_gray>(dès le rang {rank})"
  unknown: "<gray>Il n'y a pas d'aide sur « {typed} »."
