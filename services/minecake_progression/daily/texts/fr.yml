help:
  daily: "<aqua>{command}</aqua> <gray>prendre ton cadeau du jour"

history:
  kind:
    daily: "Cadeau du jour"

daily:
  name: "Cadeau du jour"
  ready: "<gold>Ton cadeau du jour t'attend : <aqua>{command}"
  claimed: "<green>Cadeau du jour : {prize}.</green> <gray>Ta série : {streak} {streak|jour|jours}."
  broken: "<gray>Tu as manqué un jour : ta série de {streak} jours repart de zéro."
  next: "<gray>Le prochain, dans {time} : {prize}."
  already: "Tu as déjà pris ton cadeau du jour. Le prochain arrive dans {time}. Ta série : {streak} {streak|jour|jours}."
  too-new: "Casse encore {missing} {missing|bloc|blocs} pour recevoir ton premier cadeau."
