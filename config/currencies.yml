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
