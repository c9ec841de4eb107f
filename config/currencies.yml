# `mined` is the chance, in percent, that a broken block gives one. `payable` allows /pay, and prices
# in the auction house.

currencies:
  cookies:
    name: Cookies
    symbol: ꏢ
    colour: "#F5B82E"
    payable: true
  tokens:
    name: Tokens
    symbol: ⛁
    colour: "#FFAA00"
    mined: 1
  gems:
    name: Gems
    symbol: ◆
    colour: "#55FFFF"
    mined: 0.05
  shards:
    name: Shards
    symbol: ✧
    colour: "#B45CFF"
    mined: 0.005

  # Each of these is mined only in its season (seasons.yml).
  citrouilles: {name: {fr: Citrouilles, en: Pumpkins}, symbol: ☻, colour: "#FF7518", mined: 0.15}
  flocons: {name: {fr: Flocons, en: Snowflakes}, symbol: ❄, colour: "#9BE7FF", mined: 0.1}
  coeurs: {name: {fr: Cœurs, en: Hearts}, symbol: ❤, colour: "#FF6EC7", mined: 0.15}
  trefles: {name: {fr: Trèfles, en: Clovers}, symbol: ☘, colour: "#3EBF4A", mined: 0.2}
  oeufs: {name: {fr: Œufs, en: Eggs}, symbol: ⬮, colour: "#F7E463", mined: 0.15}
  coquillages: {name: {fr: Coquillages, en: Shells}, symbol: ☀, colour: "#FFD23F", mined: 0.05}
  feuilles: {name: {fr: Feuilles, en: Leaves}, symbol: ❦, colour: "#C8742B", mined: 0.1}
  confettis: {name: {fr: Confettis, en: Confetti}, symbol: ✺, colour: "#E8C8FF", mined: 0.2}
