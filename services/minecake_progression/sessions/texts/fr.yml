session:
  welcome: "<gray>Bienvenue sur <gold>MineCake</gold>, <white>{name}</white> ! Ton rang : {rank}."
  joined-elsewhere: "Tu viens de te connecter ailleurs."
  expired: "Ce serveur ne répondait plus. Reconnecte-toi."
