help:
  sanction: "<aqua>{command} ban PLAYER LENGTH|forever [REASON]</aqua>, <aqua>unban|kick|freeze|thaw PLAYER [REASON]</aqua> <gray>sanction a player"

sanction:
  banned: "<gray><white>{name}</white> is banned until {until}."
  banned-for-good: "<gray><white>{name}</white> is banned for good."
  unbanned: "<gray><white>{name}</white> may come back."
  not-banned: "{name} is not banned."
  offline: "{name} is not online."
  kicked: "<red>A moderator has kicked you. {why}"
  has-kicked: "<gray><white>{name}</white> is kicked."
  frozen: "<gray>The account of <white>{name}</white> is frozen."
  thawed: "<gray>The account of <white>{name}</white> is no longer frozen."

erasure:
  ban: "Their ban is forgotten: they can come back, unless the game server bans them too."
