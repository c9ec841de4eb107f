# Looks for the pickaxe. One with a `milestone` (blocks mined, or Tokens mined) unlocks by itself. Any
# other comes as the item scroll:<key>, which can be traded until it is claimed.
# While it is worn, a skin raises its `gain` by `percent`.

scroll:
  name: {fr: Parchemin, en: Scroll}
  item: {nexo: scroll, vanilla: paper}

skins:
  biscotte:
    name: {fr: Biscotte, en: Rusk}
    colour: "#E3B778"
    item: {nexo: skin_biscotte, vanilla: wooden_pickaxe}
    milestone: {blocks: 100 000}
  caramel:
    name: {fr: Caramel beurre salé, en: Salted Caramel}
    colour: "#D9822B"
    item: {nexo: skin_caramel, vanilla: copper_pickaxe}
    milestone: {blocks: 10M}
    gain: cookies
    percent: 5
  sucre:
    name: {fr: Sucre glace, en: Icing Sugar}
    colour: "#F3E9D2"
    item: {nexo: skin_sucre, vanilla: iron_pickaxe}
    milestone: {tokens: 10 000}
    gain: tokens
    percent: 5
  doree:
    name: {fr: Feuille d'or, en: Gold Leaf}
    colour: "#FFAA00"
    item: {nexo: skin_doree, vanilla: golden_pickaxe}
    milestone: {tokens: 250 000}
    gain: tokens
    percent: 10
  reglisse:
    name: {fr: Réglisse, en: Liquorice}
    colour: "#AAAAAA"
    item: {nexo: skin_reglisse, vanilla: stone_pickaxe}
  menthe:
    name: {fr: Menthe glaciale, en: Frosted Mint}
    colour: "#55FFFF"
    item: {nexo: skin_menthe, vanilla: diamond_pickaxe}
    gain: gems
    percent: 10
  violette:
    name: {fr: Violette confite, en: Candied Violet}
    colour: "#B45CFF"
    item: {nexo: skin_violette, vanilla: netherite_hoe}
    gain: shards
    percent: 10

  # Their scrolls are sold in the seasons' shops.
  halloween:
    name: {fr: Citrouille, en: Pumpkin}
    colour: "#FF7518"
    item: {nexo: skin_halloween, vanilla: golden_pickaxe}
    gain: citrouilles
    percent: 15
  noel:
    name: {fr: Sucre d'orge, en: Candy Cane}
    colour: "#9BE7FF"
    item: {nexo: skin_noel, vanilla: golden_pickaxe}
    gain: flocons
    percent: 15
  saint_valentin:
    name: {fr: Pomme d'amour, en: Toffee Apple}
    colour: "#FF6EC7"
    item: {nexo: skin_saint_valentin, vanilla: golden_pickaxe}
    gain: coeurs
    percent: 15
  saint_patrick:
    name: {fr: Trèfle, en: Shamrock}
    colour: "#3EBF4A"
    item: {nexo: skin_saint_patrick, vanilla: golden_pickaxe}
    gain: trefles
    percent: 15
  paques:
    name: {fr: Praliné, en: Praline}
    colour: "#F7E463"
    item: {nexo: skin_paques, vanilla: golden_pickaxe}
    gain: oeufs
    percent: 15
  ete:
    name: Sorbet
    colour: "#FFD23F"
    item: {nexo: skin_ete, vanilla: golden_pickaxe}
    gain: coquillages
    percent: 15
  automne:
    name: {fr: Marron glacé, en: Candied Chestnut}
    colour: "#C8742B"
    item: {nexo: skin_automne, vanilla: golden_pickaxe}
    gain: feuilles
    percent: 15
  nouvel_an:
    name: {fr: Pétillante, en: Sparkling}
    colour: "#E8C8FF"
    item: {nexo: skin_nouvel_an, vanilla: golden_pickaxe}
    gain: confettis
    percent: 15
