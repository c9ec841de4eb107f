# A pet comes as the item pet:<key>, which can be traded until it is adopted. One is active at a time.
# It gains levels with the blocks mined meanwhile, and each level raises its gain by `percent`.

max-level: 20
blocks-per-level: 10 000  # level n to n + 1 takes n times this
percent: 1

pets:
  abeille:
    name: {fr: Abeille, en: Bee}
    colour: "#F5B82E"
    item: {nexo: pet_abeille, vanilla: bee_spawn_egg}
    gain: cookies
  souris:
    name: {fr: Souris en sucre, en: Sugar Mouse}
    colour: "#FFAA00"
    item: {nexo: pet_souris, vanilla: silverfish_spawn_egg}
    gain: tokens
  ourson:
    name: {fr: Ourson guimauve, en: Marshmallow Bear}
    colour: "#62ED3E"
    item: {nexo: pet_ourson, vanilla: polar_bear_spawn_egg}
    gain: xp
  lapin:
    name: {fr: Lapin en chocolat, en: Chocolate Bunny}
    colour: "#55FFFF"
    item: {nexo: pet_lapin, vanilla: rabbit_spawn_egg}
    gain: gems
  renard:
    name: {fr: Renard caramel, en: Caramel Fox}
    colour: "#D9822B"
    item: {nexo: pet_renard, vanilla: fox_spawn_egg}
    gain: keys
  licorne:
    name: {fr: Licorne meringuée, en: Meringue Unicorn}
    colour: "#B45CFF"
    item: {nexo: pet_licorne, vanilla: horse_spawn_egg}
    gain: shards
