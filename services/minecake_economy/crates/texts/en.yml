help:
  crate: "<aqua>{command} [CRATE [open [COUNT|max]]]</aqua> <gray>the crates and their odds"

history:
  kind:
    crate: "Crate"
    crate-commands: "Special crate"

moment:
  reward:
    title: "<gold>{what}"
    subtitle: "<gray>Well done!"
    chat: "<white>{name}</white> <gray>won {what}."

gain:
  keys: "Keys"

good:
  key: "<gray>Opens the {crate}"

crate:
  opened: "{crate}<gray>: {won}"
  too-many: "You can open {most} at a time, at most."
  menu:
    title: "Crates"
    odds-title: "{name}"
    keys: "<gray>Your keys: {count}"
    reward: "<white>{what}"
    odds: "<yellow>Odds: {percent} %"
    click: "<yellow>Click: open · Shift: open all · Right: see the odds"
