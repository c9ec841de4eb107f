help:
  shop: "<aqua>{command} [OBJET [NOMBRE]]</aqua> <gray>acheter des fioles et des livres"

history:
  kind:
    shop: "Boutique"

moment:
  purchase:
    title: "<light_purple>{what}"
    subtitle: "<gray>C'est à toi"
    chat: "<white>{name}</white> <gray>s'offre {what}."

shop:
  bought: "<green>Acheté :</green> <gray>{what}, pour {price}."
  not-sold: "La boutique ne vend pas {item}."
  menu:
    title: "Boutique"
    click: "<yellow>Clic : en acheter 1"
    gear: "<white>Armes et armures"
