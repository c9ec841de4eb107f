session:
  welcome: "<gray>Welcome to <gold>MineCake</gold>, <white>{name}</white>! Your rank: {rank}."
  news: "<gold>While you were away:"
  more-news: "<gray>All the rest is in <aqua>{command}</aqua>."
  joined-elsewhere: "You have just joined from somewhere else."
  expired: "This server had gone silent. Please join again."
  banned: "<red>You are banned until {until}, which is in {left}. {why}"
  banned-for-good: "<red>You are banned for good. {why}"
  reason: "Reason: {reason}"
  no-reason: "No reason was given."

refusal:
  banned: "{why}"
