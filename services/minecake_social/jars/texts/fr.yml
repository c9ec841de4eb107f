help:
  jar: "<aqua>{command}</aqua> <gray>les jarres et les événements"

jar:
  title: "<gold>Les jarres"
  line: "{world} <white>{percent} %</white> <gray>({filled} / {target})"
  everywhere: "Tous les mondes"
  running: "<light_purple>{where} : × {multiplier} pendant encore {time}."
  waiting: "<gray>{where} : × {multiplier} dans {time}."

moment:
  notch:
    title: "<gold>Jarre à {number} %"
    subtitle: "{world}"
    chat: "<gold>◆</gold> <gray>La jarre de {world} est remplie à <white>{number} %</white>."
