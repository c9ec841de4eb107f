help:
  shop: "<aqua>{command} [ITEM [COUNT]]</aqua> <gray>buy vials and books"

history:
  kind:
    shop: "Shop"

moment:
  purchase:
    title: "<light_purple>{what}"
    subtitle: "<gray>It is yours"
    chat: "<white>{name}</white> <gray>got {what}."

shop:
  bought: "<green>Bought</green> <gray>{what} for {price}."
  not-sold: "The shop does not sell {item}."
  menu:
    title: "Shop"
    click: "<yellow>Click: buy 1"
    gear: "<white>Weapons and armour"
