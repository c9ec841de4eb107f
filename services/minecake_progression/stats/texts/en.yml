help:
  stats: "<aqua>{command} [PLAYER]</aqua> <gray>your time played, your blocks and your luck"

stats:
  title: "<gold>Statistics: {name}"
  totals: "<gray>Time played: <white>{time}</white> · Blocks broken: <white>{blocks}"
  world: "{world} <gray>· {item}: <white>{found}"
  find: "<gray>  {item}: <white>{found}</white>, against {expected} on average <dark_gray>(1 block in {blocks})"
