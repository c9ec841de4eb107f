help:
  podium: "<aqua>{command} [day|week|month] [blocks|cookies] [gangs] [winners]</aqua> <gray>the best right now, and their prizes"

history:
  kind:
    podium: "Podium"

podium:
  name:
    players: "Podium {period}, {score}"
    gangs: "Gangs' podium {period}, {score}"
  period:
    day: "of the day"
    week: "of the week"
    month: "of the month"
  score:
    blocks: "blocks broken"
    cookies: "sales"
  title: "<gold>{podium}</gold> <gray>({time} left)"
  line: "<gray>{place}. <white>{name}</white> {score}"
  own-line: "<yellow>{place}. <bold>{name}</bold> {score}"
  with-prize: "{line} <dark_gray>→ {prize}"
  empty: "<gray>There is nobody on this page."
  nobody: "<gray>Nobody is on it yet."
  winners-title: "<gold>{podium}: the winners"
  winners:
    day: "<gray>{day}: {names}"
    week: "<gray>Week of {day}: {names}"
    month: "<gray>Month from {day}: {names}"
  winner: "{place}. <white>{name}</white>"
  won: "<gold>{podium}: you finish no. {place}!</gold> <gray>You get {prize}."
  gang-won: "<gold>{podium}: your gang finishes no. {place}!</gold> <gray>Its bank gets {prize}."
