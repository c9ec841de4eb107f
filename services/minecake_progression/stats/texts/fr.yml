help:
  stats: "<aqua>{command} [JOUEUR]</aqua> <gray>ton temps de jeu, tes blocs et ta chance"

stats:
  title: "<gold>Statistiques : {name}"
  totals: "<gray>Temps de jeu : <white>{time}</white> · Blocs cassés : <white>{blocks}"
  world: "{world} <gray>· {item} : <white>{found}"
  find: "<gray>  {item} : <white>{found}</white>, contre {expected} en moyenne <dark_gray>(1 bloc sur {blocks})"
