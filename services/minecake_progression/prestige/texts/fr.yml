help:
  prestige: "<aqua>{command}</aqua> <gray>passer le prochain prestige"
  ascension: "<aqua>{command}</aqua> <gray>changer des prestiges en ascension"

prestige:
  name: "Le prestige"
  not-yet: "Il te manque {missing} {missing|bloc|blocs} pour le prestige {level} ({mined} / {needed})."
  too-low: "Une ascension demande {needed} {needed|prestige|prestiges} : il t'en manque {missing}."
  ready: "<gold>Ton prochain prestige est prêt :</gold> <aqua>{command}"
  reached: "<gold>Prestige {level} !</gold> <gray>Ventes × {multiplier}. Le suivant est dans {next} {next|bloc|blocs}."
  ascended: "<gold>Ascension {ascension} !</gold> <gray>Te voilà P{level}, et tes ventes restent à × {multiplier}."

moment:
  prestige:
    title: "<gold><bold>Prestige {number}"
    subtitle: "<gray>Ventes × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>atteint le</gray> <gold>prestige {number}</gold> <gray>!"
  ascension:
    title: "<gold><bold>Ascension {number}"
    subtitle: "<gray>Ventes × {multiplier}"
    chat: "<gold>★</gold> <white>{name}</white> <gray>accomplit son</gray> <gold>ascension {number}</gold> <gray>!"

gain:
  source:
    prestige: "Prestige"

progress:
  prestige: "Prestige"
  prestige-level: "niveau {level}, ascension {ascension}"
