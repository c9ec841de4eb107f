session:
  welcome: "<gray>Bienvenue sur <gold>MineCake</gold>, <white>{name}</white> ! Ton rang : {rank}."
  news: "<gold>Pendant ton absence :"
  more-news: "<gray>Tout le reste est dans <aqua>{command}</aqua>."
  joined-elsewhere: "Tu viens de te connecter ailleurs."
  expired: "Ce serveur ne répondait plus. Reconnecte-toi."
  banned: "<red>Tu es banni jusqu'au {until}, soit encore {left}. {why}"
  banned-for-good: "<red>Tu es banni définitivement. {why}"
  reason: "Motif : {reason}"
  no-reason: "Aucun motif n'a été donné."

refusal:
  banned: "{why}"
