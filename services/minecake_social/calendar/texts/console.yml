done:
  planned: ["C'est au calendrier.", "It is in the calendar."]
  unplanned: ["C'est retiré du calendrier.", "It is out of the calendar."]

action:
  PlanEntry: ["Ajout au calendrier", "Planned"]
  CancelEntry: ["Retrait du calendrier", "Cancelled a plan"]

detail:
  entry: ["Nature", "Kind"]
  first: ["Première fois", "First"]

field:
  at: ["Quand", "When"]
  every: ["Répéter", "Repeat"]
  until: ["Dernier jour", "Last day"]
  text: ["Texte", "Text"]
  english_text: ["En anglais, s'il diffère", "In English, if it differs"]

entry-kind:
  event: ["Un événement", "An event"]
  boost: ["Un boost", "A boost"]
  airdrop: ["Un largage", "An airdrop"]
  announcement: ["Une annonce", "An announcement"]

calendar:
  coming: ["À venir", "Coming up"]
  zone: ["Les heures sont celles du fuseau", "Times are in the zone"]
  times: ["{count} fois, de {first} à {last}", "{count} times, from {first} to {last}"]
  nothing: ["Rien n'est prévu.", "Nothing is planned."]
  entries: ["Programmé", "Planned"]
  no-entry: ["Rien n'est programmé.", "Nothing is planned."]
  next: ["Prochaine fois\_: {time}.", "Next: {time}."]
  outcome:
    fired: ["Dernière fois\_: {time}.", "Last: {time}."]
    missed: ["Manqué le {time}, car le jeu était arrêté.", "Missed on {time}, since the game was down."]
    impossible: ["Impossible le {time}\_: son monde ou son système était éteint.", "Impossible on {time}: its world or its system was off."]
    displaced: ["Sauté le {time}\_: un autre de l'équipe occupait tout son créneau.", "Skipped on {time}: another of staff's took up all of its time."]
  plan: ["Programmer", "Plan"]
  cancel: ["Retirer", "Cancel"]
  at-about: ["Comme 2027-01-02 18:00, samedi 18h ou dans 2h. Sans rien, c'est tout de suite.", "Such as 2027-01-02 18:00, saturday 18:00 or in 2h. With nothing, it is now."]
  every-about: ["Comme jour, semaine, mois, «\_samedi, dimanche\_» ou 30min. Sans rien, c'est une seule fois.", "Such as day, week, month, “saturday, sunday” or 30min. With nothing, it is once."]
  until-about: ["Sans rien, la répétition ne finit pas.", "With nothing, it repeats for good."]
