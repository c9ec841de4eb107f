help:
  enchant: "<aqua>{command} [ENCHANT [COUNT|half|max|on|off]] [book]</aqua> <gray>enchant your pickaxe"

history:
  kind:
    enchant: "Enchant"
    book: "Efficiency book"

gain:
  source:
    enchant: "{name} enchant"

good:
  book: "<gray>One more level of Efficiency"

enchant:
  bought: "<light_purple>{name}</light_purple> <gray>is now level <white>{level}</white>, for {price}."
  at-max: "{name} stops at level {max}."
  no-room: "Your pickaxe carries {used} of {capacity} enchant levels. Level it up for more."
  over-half: "The next level costs {price}: more than half of your balance."
  not-owned: "You do not have {name} yet."
  on: "<green>{name} is on."
  off: "<gray>{name} is off, and keeps its level."
  book-applied: "<gray>Your pickaxe gains a level of Efficiency ({count} / {max})."
  no-more-books: "Your pickaxe already has its {max} books."
  menu:
    title: "Enchants"
    name: "<light_purple>{glyph} {name}</light_purple> <gray>{level} / {max}"
    each: "<gray>Each level: {bonus}"
    now: "<green>Now: {bonus}"
    effect: "<gray>A lasting effect"
    off: "<yellow>Switched off"
    next: "Next level"
    click: "<yellow>Click: +1 · Shift: half your balance · Q: max · Right: on/off"
    room: "<white>Enchant levels: {used} / {capacity}"
    room-hint: "<gray>Each pickaxe level adds more."
