help:
  tutorial: "<aqua>{command} [skip|resume]</aqua> <gray>your first steps"

history:
  kind:
    tutorial: "Guided start"

tutorial:
  welcome: "<gold>Follow the steps at the top of your screen: each one pays.</gold> <gray>Already know the game? <aqua>{skip}"
  step: "<yellow>Step {place}/{steps}</yellow> <white>{goal}</white> <gray>— {how}"
  goal:
    enter: "Enter a world"
    mine: "Break {count} {count|block|blocks}"
    sell: "Sell what you found"
    craft: "Craft: {item}"
    rank: "Become {rank}"
  how:
    type: "type <aqua>{command}"
    mine: "dig with your pickaxe: {held} / {needed}"
    find: "dig: {item} {held} / {needed}"
    find-anything: "dig until you find a resource"
    earn: "dig: you could raise {held} / {needed}"
  title: "<gold>Your first steps</gold> <gray>(to do without: <aqua>{skip}</aqua>)"
  to-do: "<white>• {goal}</white> <gray>→ {prize}"
  to-do-for-nothing: "<white>• {goal}"
  done: "<green>✔</green> <gray>{goal}"
  paid: "<green>✔ {goal}.</green> <gray>You get {prize}."
  finished: "<gold>You have finished the guided start!</gold> <gray>What next: <aqua>{commands}"
  skipped: "<gray>The guided start is stopped. To come back to it: <aqua>{resume}"
  over: "You have finished the guided start. For all the rest: {command}"
  for-newcomers: "The guided start is for new players. To find your way: {command}"

moment:
  step:
    title: "<green>Step done"
    subtitle: "<gray>Well done!"
    chat: "<white>{name}</white> <gray>moves on in the guided start."
