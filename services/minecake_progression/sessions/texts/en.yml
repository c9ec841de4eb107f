session:
  welcome: "<gray>Welcome to <gold>MineCake</gold>, <white>{name}</white>! Your rank: {rank}."
  joined-elsewhere: "You have just joined from somewhere else."
  expired: "This server had gone silent. Please join again."
