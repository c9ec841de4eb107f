help:
  podium: "<aqua>{command} [jour|semaine|mois] [blocs|cookies] [gangs] [gagnants]</aqua> <gray>les meilleurs du moment, et leurs prix"

history:
  kind:
    podium: "Podium"

podium:
  name:
    players: "Podium {period}, {score}"
    gangs: "Podium {period}, gangs, {score}"
  period:
    day: "du jour"
    week: "de la semaine"
    month: "du mois"
  score:
    blocks: "blocs cassés"
    cookies: "ventes"
  title: "<gold>{podium}</gold> <gray>(encore {time})"
  line: "<gray>{place}. <white>{name}</white> {score}"
  own-line: "<yellow>{place}. <bold>{name}</bold> {score}"
  with-prize: "{line} <dark_gray>→ {prize}"
  empty: "<gray>Il n'y a personne sur cette page."
  nobody: "<gray>Personne n'y figure encore."
  winners-title: "<gold>{podium} : les gagnants"
  winners:
    day: "<gray>Le {day} : {names}"
    week: "<gray>Semaine du {day} : {names}"
    month: "<gray>Mois du {day} : {names}"
  winner: "{place}. <white>{name}</white>"
  won: "<gold>{podium} : tu finis n° {place} !</gold> <gray>Tu reçois {prize}."
  gang-won: "<gold>{podium} : ton gang finit n° {place} !</gold> <gray>Sa banque reçoit {prize}."
