help:
  vote: "<aqua>{command}</aqua> <gray>voter pour le serveur, et gagner des récompenses"

vote:
  no-site: "<gray>Ce serveur n'est encore sur aucun site de vote."
  title: "<gold>Vote pour MineCake</gold> <gray>avec ton pseudo, <white>{name}"
  site-now: "<green>✔ {site} :</green> <aqua><click:open_url:'{link}'>{link}</click>"
  site-later: "<gray>⌛ {site} : de nouveau dans {time}"
  streak: "<gray>Ta série : <white>{days} {days|jour|jours}</white>."
  keep-streak: "<gray>Ta série : <white>{days} {days|jour|jours}</white>. Vote aujourd'hui pour la garder !"
  next-reward: "<gray>Encore {days} {days|jour|jours} de vote avant la récompense de ta série."
  party: "<gray>Fête des votes : <white>{votes} / {goal}"
  thanks: "<green>Merci pour ton vote sur {site} !</green> <gray>Ta série : {streak} {streak|jour|jours}."

moment:
  vote-party:
    title: "<aqua><bold>Fête des votes !"
    subtitle: "<white>Un cadeau pour tous ceux qui sont là"
    chat: "<aqua>◆ {number} {number|vote|votes} ! C'est la fête : tous ceux qui sont là reçoivent un cadeau."
