prefix:
  rank: "{rank}"
  prestige: "<color:{colour}>P{prestige}</color> {rank}"
  ascension: "<gold>A{ascension}</gold> <color:{colour}>P{prestige}</color> {rank}"
  gang: "<green>[{tag}]</green> {rest}"

pickaxe:
  name: "<color:{colour}>{rank} Pickaxe"
  spatula: "<color:{colour}>{rank} Spatula"
  efficiency: "<gray>Efficiency {level}"
  level: "<white>Level {level}"
  glyph-bar: "<white>{glyph}</white>"
  plain-bar: "<green>{done}</green><dark_gray>{left}</dark_gray>"
  progress: "{bar}  <gray>{percent} %"
  top-level: "{bar}  <gold>MAX"
  goals: "<white>To evolve:"
  cookies: "{what} {count}"
  items: "{count} {what}"
  met: "<green>✔</green> <dark_gray>{goal}"
  unmet: "<red>✘</red> <white>{goal}</white>  <gray>{held}/{needed}"
  top-rank: "<green>✔</green> <dark_gray>Top rank reached"
  rank-hint: "<blue>{command}</blue> <gray>to take your next rank."
  autosell-hint: "<blue>{command}</blue> <gray>to set up autosell."
  enchant: "<light_purple>{glyph} {name} {level}"
  dormant: "<dark_gray>{glyph} <strikethrough>{name} {level}"
  skinned: "{name} <gray>·</gray> {skin}"

boss-bar:
  jar: "<light_purple>The jar of {world} overflows: everything is worth × {multiplier}"
  cake: "<light_purple><white>{name}</white>'s cake: everything is worth × {multiplier}"
  operator: "<light_purple>{world}: everything is worth × {multiplier}"

moment:
  level:
    title: "<green>Pickaxe level {number}"
    subtitle: "<gray>Keep digging"
    chat: "<white>{name}</white> <gray>reached level {number}."

sidebar:
  title: "<gold><bold>MineCake"
  cookies: "<gray>Cookies: <gold>{cookies}"
  rank: "<gray>Rank: <white>{rank}"
  goal: "<gray>Next: <white>{next_rank}</white> <yellow>{next_rank_progress} %"
  jar: "<gray>Jar: <light_purple>{jar} %"
