help:
  airdrop: "<aqua>{command}</aqua> <gray>les caisses larguées : où et quand"

history:
  kind:
    airdrop: "Largage"

moment:
  airdrop-soon:
    title: "<gold>Largage"
    subtitle: "<gray>Dans {number} min, sur {world}"
    chat: "<gold>Largage dans {number} min, sur {world}."
  airdrop:
    title: "<gold>Largage !"
    subtitle: "<gray>{number} {number|caisse|caisses} à la surface"
    chat: "<gold>{number} {number|caisse vient|caisses viennent} de tomber sur {world} !"

airdrop:
  gone: "Cette caisse n'est plus là."
  claimed: "<gold>Dans la caisse :</gold> <gray>{won}"
  next: "<gray>Prochain largage dans <white>{time}</white>, sur {world}."
  left: "<gold>Caisses restantes sur {world} : {count}.</gold> <gray>{spots}"
  spot: "(x {x}, z {z})"
  too-new: "Mine encore {missing} {missing|bloc|blocs} pour pouvoir ouvrir les caisses d'un largage."
  had-enough: "Tu as déjà ouvert {most} {most|caisse|caisses} de ce largage. Les autres sont pour les autres joueurs."

limit:
  airdrop-crates: "{count} {count|caisse|caisses} par largage"
