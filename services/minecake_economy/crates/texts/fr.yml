help:
  crate: "<aqua>{command} [CAISSE [ouvrir [NOMBRE|max]]]</aqua> <gray>les caisses et leurs chances"

history:
  kind:
    crate: "Caisse"
    crate-commands: "Caisse spéciale"

moment:
  reward:
    title: "<gold>{what}"
    subtitle: "<gray>Bien joué !"
    chat: "<white>{name}</white> <gray>a obtenu {what}."

gain:
  keys: "Clés"

good:
  key: "<gray>Ouvre : {crate}"

crate:
  opened: "{crate}<gray> : {won}"
  too-many: "Tu peux en ouvrir {most} à la fois, au plus."
  menu:
    title: "Caisses"
    odds-title: "{name}"
    keys: "<gray>Tes clés : {count}"
    reward: "<white>{what}"
    odds: "<yellow>Chance : {percent} %"
    click: "<yellow>Clic : ouvrir · Maj : tout ouvrir · Droit : voir les chances"
