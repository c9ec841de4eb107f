prefix:
  rank: "{rank}"
  prestige: "<color:{colour}>P{prestige}</color> {rank}"
  ascension: "<gold>A{ascension}</gold> <color:{colour}>P{prestige}</color> {rank}"
  gang: "<green>[{tag}]</green> {rest}"

pickaxe:
  name: "<color:{colour}>Pioche {rank}"
  spatula: "<color:{colour}>Spatule {rank}"
  efficiency: "<gray>Efficacité {level}"
  level: "<white>Niveau {level}"
  glyph-bar: "<white>{glyph}</white>"
  plain-bar: "<green>{done}</green><dark_gray>{left}</dark_gray>"
  progress: "{bar}  <gray>{percent} %"
  top-level: "{bar}  <gold>MAX"
  goals: "<white>Objectifs d'évolution :"
  cookies: "{what} {count}"
  items: "{count} {what}"
  met: "<green>✔</green> <dark_gray>{goal}"
  unmet: "<red>✘</red> <white>{goal}</white>  <gray>{held}/{needed}"
  top-rank: "<green>✔</green> <dark_gray>Rang maximum atteint"
  rank-hint: "<blue>{command}</blue> <gray>pour passer au rang suivant."
  autosell-hint: "<blue>{command}</blue> <gray>pour gérer la vente auto."
  enchant: "<light_purple>{glyph} {name} {level}"
  dormant: "<dark_gray>{glyph} <strikethrough>{name} {level}"
  skinned: "{name} <gray>·</gray> {skin}"

boss-bar:
  jar: "<light_purple>La jarre de {world} déborde : tout vaut × {multiplier}"
  cake: "<light_purple>Le gâteau de <white>{name}</white> : tout vaut × {multiplier}"
  operator: "<light_purple>{world} : tout vaut × {multiplier}"

moment:
  level:
    title: "<green>Pioche niveau {number}"
    subtitle: "<gray>Continue de creuser"
    chat: "<white>{name}</white> <gray>atteint le niveau {number}."

sidebar:
  title: "<gold><bold>MineCake"
  cookies: "<gray>Cookies : <gold>{cookies}"
  rank: "<gray>Rang : <white>{rank}"
  goal: "<gray>Objectif : <white>{next_rank}</white> <yellow>{next_rank_progress} %"
  jar: "<gray>Jarre : <light_purple>{jar} %"
