help:
  prestige: "<aqua>{command}</aqua> <gray>take your next prestige"
  ascension: "<aqua>{command}</aqua> <gray>turn prestige levels into an ascension"

prestige:
  name: "Prestige"
  not-yet: "Prestige {level} needs {missing} more {missing|block|blocks} ({mined} / {needed})."
  too-low: "An ascension takes {needed} prestige levels: you are missing {missing}."
  ready: "<gold>Your next prestige is ready:</gold> <aqua>{command}"
  reached: "<gold>Prestige {level}!</gold> <gray>Sales × {multiplier}. The next is {next} {next|block|blocks} away."
  ascended: "<gold>Ascension {ascension}!</gold> <gray>You are P{level}, and your sales stay at × {multiplier}."

moment:
  prestige:
    title: "<gold><bold>Prestige {number}"
    subtitle: "<gray>Sales × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>reached</gray> <gold>prestige {number}</gold><gray>!"
  ascension:
    title: "<gold><bold>Ascension {number}"
    subtitle: "<gray>Sales × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>reached</gray> <gold>ascension {number}</gold><gray>!"

gain:
  source:
    prestige: "Prestige"

progress:
  prestige: "Prestige"
  prestige-level: "level {level}, ascension {ascension}"
