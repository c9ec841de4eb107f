help:
  koth: "<aqua>{command}</aqua> <gray>le roi de la colline : où et quand"

history:
  kind:
    koth: "KOTH"

moment:
  koth-start:
    title: "<red><bold>KOTH"
    subtitle: "<gray>Tenez la zone {number} min"
    chat: "<red>Le KOTH commence !</red> <gray>Le gang qui tient seul la zone {number} min gagne."
  koth-control:
    title: "<green>[{what}]"
    subtitle: "<gray>prend le contrôle du KOTH"
    chat: "<green>[{what}]</green> <white>{name}</white> <gray>prend le contrôle du KOTH"
  koth-won:
    title: "<gold>[{what}]"
    subtitle: "<gray>gagne le KOTH"
    chat: "<gold>[{what}]</gold> <white>{name}</white> <gold>gagne le KOTH !"
  koth-over:
    title: "<gray>KOTH"
    subtitle: "<gray>Pas de vainqueur"
    chat: "<gray>Le KOTH se termine sans vainqueur."

koth:
  hub: "Hub"
  where: "<gray>Zone : {place}, x {x}, y {y}, z {z}"
  next: "<gray>Prochain KOTH dans <white>{time}</white>."
  running: "<gold>Un KOTH est en cours, encore {time}."
  free: "<gray>Aucun gang ne tient la zone."
  held: "<green>[{tag}]</green> <gray>tient la zone : <white>{held}</white> / {needed} s"
  contested: "<red>Zone contestée.</red> <gray>Le temps est arrêté à {held} / {needed} s"
  prize: "<gold>Ta part du KOTH :</gold> <gray>{prize}"
  already: "Un KOTH est déjà en cours."
  none: "Aucun KOTH n'est en cours."
  too-new: "<gray>Ton gang a gagné ! Pour toucher ta propre récompense, il faut avoir miné {needed} {needed|bloc|blocs}."
