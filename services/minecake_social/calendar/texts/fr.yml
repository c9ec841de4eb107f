help:
  calendar: "<aqua>{command}</aqua> <gray>les prochains événements"

calendar:
  title: "<gold>Le calendrier"
  empty: "<gray>Rien n'est prévu pour le moment."
  running: "<green>En ce moment :</green> <white>{what}</white> <gray>(encore {time})"
  coming: "<gray>Dans {time} —</gray> <white>{what}</white> <dark_gray>(le {date})"
  more: "<gray>Et {count} {count|autre|autres}, plus tard."
  announcement: "<gold>◆ <white>{text}"
  what:
    event: "{where} : tout vaut × {multiplier} pendant {time}"
    boost: "Boost de {gain} × {multiplier} pendant {time}"
    airdrop: "Largage bonus"
    announcement: "Annonce : {text}"

operator:
  calendar:
    once: "une fois"
    daily: "chaque jour"
    weekly: "chaque semaine"
    monthly: "chaque mois"
    on-days: "chaque {days}"
    every: "à intervalle de {length}"
    until: "{recurrence}, jusqu'au {day}"
    bad-recurrence: "« {typed} » n'est pas une fréquence. Exemples : jour, semaine, mois, « samedi, dimanche », 30min."
    overlaps-itself: "Cela durerait plus que les {minutes} minutes qui séparent deux fois."
    past: "Le {date} est déjà passé."
    bad-end: "Le dernier jour va avec une répétition, et ne peut précéder ni son début ni aujourd'hui."
    never: "Cela n'aurait plus jamais lieu."
    bad-text: "Une annonce fait de 1 à {most} caractères imprimables."
    too-many: "Il y a déjà {most} choses programmées. Retirez-en, ou utilisez une répétition."
    twice: "Le numéro {id} du calendrier prévoit déjà cela."
    no-entry: "Le numéro {id} n'est pas au calendrier."
