help:
  quests: "<aqua>{command}</aqua> <gray>your quests for the day and the week"

history:
  kind:
    quest: "Quest"

quest:
  title:
    day: "<gold>Today's quests</gold> <gray>({time} left)"
    week: "<gold>This week's quests</gold> <gray>({time} left)"
  none: "<gray>There is no quest for your rank."
  line: "<white>• {goal}</white> <yellow>({progress} / {count})</yellow> <gray>→ {prize}"
  line-done: "<green>✔</green> <dark_gray>{goal}"
  done: "<green>Quest done:</green> <white>{goal}.</white> <gray>You get {prize}."
  reminder: "<gold>Quests are waiting for you: <aqua>{command}"
  dropped: "<gray>One of your quests can no longer be done, and was withdrawn. See the others: <aqua>{command}"
  goal:
    mine: "Break {count} {count|block|blocks}"
    find: "Find {count} {count|resource|resources}"
    find-rarity: "Find {count} {rarity} {count|resource|resources}"
    find-item: "Find {count} × {item}"
    craft: "Craft {count} {count|item|items}"
    craft-item: "Craft {count} × {item}"
    craft-kind: "Craft {count} × {item}, or its like from another world"
    sell: "Sell for {amount}"
    trade: "Buy or sell {count} {count|lot|lots} in the auction house"
    event: "Join {count} {count|event|events} (a jar, an airdrop or KOTH)"

moment:
  quest:
    title: "<green>Quest done"
    subtitle: "<gray>Well done!"
    chat: "<white>{name}</white> <gray>finishes a quest."
