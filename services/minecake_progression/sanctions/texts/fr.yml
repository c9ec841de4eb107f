help:
  sanction: "<aqua>{command} bannir JOUEUR DURÉE|définitivement [MOTIF]</aqua>, <aqua>débannir|expulser|geler|dégeler JOUEUR [MOTIF]</aqua> <gray>sanctionner un joueur"

sanction:
  banned: "<gray><white>{name}</white> est banni jusqu'au {until}."
  banned-for-good: "<gray><white>{name}</white> est banni définitivement."
  unbanned: "<gray><white>{name}</white> peut revenir."
  not-banned: "{name} n'est pas banni."
  offline: "{name} n'est pas en ligne."
  kicked: "<red>Un modérateur t'a expulsé. {why}"
  has-kicked: "<gray><white>{name}</white> est expulsé."
  frozen: "<gray>Le compte de <white>{name}</white> est gelé."
  thawed: "<gray>Le compte de <white>{name}</white> n'est plus gelé."

erasure:
  ban: "Son bannissement est oublié : ce joueur pourra revenir, à moins que le serveur de jeu ne le bannisse aussi."
