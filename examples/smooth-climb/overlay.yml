# The shipped game, but for Chocolat: each rank then takes longer than the last, with no wall.

worlds:
  worlds:
    chocolat:
      rates: {common: 50, rare: 0.5, epic: 0.02, legendary: 0.002, diabetic: 0.0003}
      jar: 4M
