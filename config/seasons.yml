# While a season runs, mining finds its currency, at the chance that currencies.yml gives it. Its shop
# stays open `shop-days` longer. `from` and `to` are whole days, such as 15 October, 15 octobre or
# Easter + 7. Each of `commands` stands for /season and the season's key.
time-zone: Europe/Paris
shop-days: 7

# `shop` has prices by item id. The pieces of sets.yml are sold too.
seasons:
  halloween:
    name: Halloween
    colour: "#FF7518"
    item: jack_o_lantern
    currency: citrouilles
    from: 15 October
    to: 2 November
    commands: [citrouilles, pumpkins]
    shop: {"scroll:halloween": 1 000, "vial:cookies3": 300, "key:vote": 200, "key:pet": 800}
  noel:
    name: {fr: Noël, en: Christmas}
    colour: "#9BE7FF"
    item: snowball
    currency: flocons
    from: 1 December
    to: 26 December
    commands: [flocons, snowflakes]
    shop: {"scroll:noel": 1 000, "vial:tokens3": 300, "key:vote": 200, "key:pet": 800}
  saint_valentin:
    name: {fr: Saint-Valentin, en: Valentine's Day}
    colour: "#FF6EC7"
    item: poppy
    currency: coeurs
    from: 1 February
    to: 16 February
    commands: [coeurs, hearts]
    shop: {"scroll:saint_valentin": 1 000, "vial:gems3": 300, "key:vote": 200, "key:pet": 800}
  saint_patrick:
    name: {fr: Saint-Patrick, en: St Patrick's Day}
    colour: "#3EBF4A"
    item: lily_pad
    currency: trefles
    from: 10 March
    to: 20 March
    commands: [trefles, clovers]
    shop: {"scroll:saint_patrick": 1 000, "vial:tokens3": 300, "key:vote": 200, "key:pet": 800}
  paques:
    name: {fr: Pâques, en: Easter}
    colour: "#F7E463"
    item: egg
    currency: oeufs
    from: Easter - 7
    to: Easter + 7
    commands: [oeufs, eggs]
    shop: {"scroll:paques": 1 000, "vial:xp3": 300, "key:vote": 200, "key:pet": 800}
  ete:
    name: {fr: Été, en: Summer}
    colour: "#FFD23F"
    item: nautilus_shell
    currency: coquillages
    from: 21 June
    to: 31 August
    commands: [coquillages, shells]
    shop: {"scroll:ete": 1 000, "vial:shards3": 300, "key:vote": 200, "key:pet": 800}
  automne:
    name: {fr: Automne, en: Autumn}
    colour: "#C8742B"
    item: leaf_litter
    currency: feuilles
    from: 22 September
    to: 14 October
    commands: [feuilles, leaves]
    shop: {"scroll:automne": 1 000, "vial:gems3": 300, "key:vote": 200, "key:pet": 800}
  nouvel_an:
    name: {fr: Nouvel An, en: New Year}
    colour: "#E8C8FF"
    item: firework_rocket
    currency: confettis
    from: 27 December
    to: 7 January
    commands: [confettis, confetti]
    shop: {"scroll:nouvel_an": 1 000, "vial:cookies3": 300, "key:vote": 200, "key:pet": 800}
