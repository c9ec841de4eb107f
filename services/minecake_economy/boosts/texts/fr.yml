help:
  boost: "<aqua>{command} [TYPE PALIER [gang|serveur]]</aqua> <gray>boire une fiole"

history:
  kind:
    boost: "Boost"

moment:
  boost:
    title: "<green>{gain} × {multiplier}"
    subtitle: "<gray>Pendant {time}"
    chat: "<white>{name}</white> <gray>a bu une fiole : {gain} × {multiplier}."
  server-boost:
    title: "<green><bold>{gain} × {multiplier}"
    subtitle: "<white>Offert par {name}, pendant {time}"
    chat: "<green>◆ <white>{name}</white> offre {gain} × {multiplier} à tout le monde, pendant {time} !"

operator:
  no-boost: "Aucun boost de serveur « {gain} » n'est en cours."

gain:
  source:
    boost-player: "Ton boost"
    boost-server: "Boost du serveur"
    boost-gang: "Boost du gang"

good:
  vial: "<gray>{gain} × {multiplier} pendant {time}"

boost:
  started: "<green>{gain} × {multiplier} pendant {time} !"
  ended: "<gray>Ton boost de {gain} est terminé."
  already: "Un boost de {gain} est déjà actif : encore {time}."
  not-a-vial: "{item} n'est pas une fiole."
  menu:
    title: "Boosts"
    own: "<green>Ton boost : × {multiplier}, encore {time}"
    server: "<green>Boost du serveur : × {multiplier}, encore {time}"
    click: "<yellow>Clic : pour toi · Maj : pour tout le serveur, avec {count} fioles"
    gang: "<green>Boost du gang : × {multiplier}, encore {time}"
    click-gang: "<yellow>Clic droit : pour ton gang, avec {count} fioles"
  from-gang: "<white>{name}</white> <gray>booste le gang :</gray> {news}"
