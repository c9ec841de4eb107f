# The ranks, lowest first. Players keep theirs, by its key, when ranks are inserted or reordered.
#
# `items` names an item by its world's position among the active ones ("2:piece1"), by its id
# ("miel:rare"), or is the cake. A rank-up consumes its price.
# `console` lists commands for the game server's console, which run when a player pays for the rank,
# as in `console: ["lp user {uuid} parent add biscuit"]`.

ranks:
  - key: miette
    name: Miette
    colour: "#AAAAAA"
    sale-multiplier: 1.00

  - key: biscuit
    name: Biscuit
    colour: "#ED803E"
    sale-multiplier: 1.10
    cookies: 2 500
    items: {"1:piece1": 1}
    unlocks: [craft]  # until then, players craft only what their next rank needs

  - key: muffin
    name: Muffin
    colour: "#3EEDDD"
    sale-multiplier: 1.20
    cookies: 15 000
    items: {"1:piece2": 1}

  - key: cupcake
    name: Cupcake
    colour: "#62ED3E"
    sale-multiplier: 1.35
    cookies: 60 000
    items: {"1:piece3": 1}

  - key: eclair
    name: Éclair
    colour: "#5B4FF0"
    sale-multiplier: 1.50
    cookies: 250 000
    items: {"2:piece1": 1, "2:piece2": 1}

  - key: macaron
    name: Macaron
    colour: "#ED3ED3"
    sale-multiplier: 1.65
    cookies: 1M
    items: {"2:piece3": 1}

  - key: fraisier
    name: Fraisier
    colour: "#9D3EED"
    sale-multiplier: 1.80
    cookies: 4M
    items: {"3:piece1": 1, "3:piece2": 1}

  - key: gluctateur
    name: Gluctateur
    colour: "#ED433E"
    sale-multiplier: 2.00
    cookies: 15M
    items: {"3:piece3": 1, cake: 1}
    unlocks: [prestige, spatula]
