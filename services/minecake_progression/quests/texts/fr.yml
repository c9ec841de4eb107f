help:
  quests: "<aqua>{command}</aqua> <gray>tes quêtes du jour et de la semaine"

history:
  kind:
    quest: "Quête"

quest:
  title:
    day: "<gold>Quêtes du jour</gold> <gray>(encore {time})"
    week: "<gold>Quêtes de la semaine</gold> <gray>(encore {time})"
  none: "<gray>Il n'y a pas de quête pour ton rang."
  line: "<white>• {goal}</white> <yellow>({progress} / {count})</yellow> <gray>→ {prize}"
  line-done: "<green>✔</green> <dark_gray>{goal}"
  done: "<green>Quête accomplie :</green> <white>{goal}.</white> <gray>Tu reçois {prize}."
  reminder: "<gold>Des quêtes t'attendent : <aqua>{command}"
  dropped: "<gray>Une de tes quêtes n'est plus possible, et a été retirée. Voici les autres : <aqua>{command}"
  goal:
    mine: "Casse {count} {count|bloc|blocs}"
    find: "Trouve {count} {count|ressource|ressources}"
    find-rarity: "Trouve {count} {count|ressource|ressources} de rareté {rarity}"
    find-item: "Trouve {count} × {item}"
    craft: "Fabrique {count} {count|objet|objets}"
    craft-item: "Fabrique {count} × {item}"
    craft-kind: "Fabrique {count} × {item}, ou son équivalent d'un autre monde"
    sell: "Vends pour {amount}"
    trade: "Achète ou vends {count} {count|lot|lots} à l'hôtel des ventes"
    event: "Participe à {count} {count|événement|événements} (jarre, largage ou KOTH)"

moment:
  quest:
    title: "<green>Quête accomplie"
    subtitle: "<gray>Bien joué !"
    chat: "<white>{name}</white> <gray>accomplit une quête."
