help:
  auction: "<aqua>{command} [vendre OBJET [NOMBRE] pour PRIX [DEVISE]|chercher TEXTE|prix OBJET|moi|acheter N|annuler N]</aqua> <gray>l'hôtel des ventes"

history:
  kind:
    list: "Mise en vente"
    auction: "Hôtel des ventes{who}"

auction:
  listed: "<green>En vente pour {time} :</green> <gray>{what} à {price}. Tu toucheras {proceeds}."
  bought: "<green>Acheté :</green> <gray>{what} à <white>{name}</white>, pour {price}."
  sold: "<gray><white>{name}</white> t'a acheté {what} : tu touches {proceeds}."
  cancelled: "<gray>Vente annulée : tu récupères {what}."
  unsold: "<gray>Personne n'a acheté {what} : c'est de retour dans ton inventaire."
  removed: "<gray>L'équipe a retiré ta vente : tu récupères {what}."
  gone: "Cette vente n'existe plus."
  own: "Tu ne peux pas acheter ta propre vente."
  too-many: "Tu as déjà {most} {most|vente|ventes} en cours."
  ambiguous: "Dans « {typed} », où finit le nombre et où commence le prix ? Écris « pour » entre les deux."
  prices:
    title: "<gold>Dernières ventes : {item}"
    none: "<gray>{item} : aucune vente depuis 30 jours."
    usual: "<gray>Prix récent : {price} l'unité ({sales} {sales|vente|ventes})"
    sale: "<gray>{count} pour {price}</gray> <dark_gray>(il y a {age})"
  orders:
    newest: "les plus récentes"
    cheapest: "les moins chères"
    dearest: "les plus chères"
    ending: "bientôt finies"
  menu:
    title: "Hôtel des ventes, page {page}"
    lot: "<white>{what} <dark_gray>#{id}"
    price: "<gray>Prix : {price}"
    each: "<gray>L'unité : {price}"
    seller: "<gray>Par <white>{name}</white>, encore {time}"
    view: "<yellow>Clic : acheter"
    cancel: "<yellow>Clic : annuler ta vente"
    empty: "<gray>Rien en vente ici"
    how: "<aqua>{command} OBJET NOMBRE pour PRIX [DEVISE]"
    sort: "<white>Tri : {order}"
    mine: "<white>Voir mes ventes"
    all: "<white>Voir toutes les ventes"
    confirm-title: "Acheter ?"
    confirm: "<green>Acheter pour {price}"
    back: "<red>Retour"

limit:
  listings: "{count} {count|vente|ventes} à la fois"
