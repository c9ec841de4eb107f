# What /shop sells, by item id, in the order of its menu. `row` starts a new row of the menu.

offers:
  "vial:cookies1": {price: 1 500, currency: tokens}
  "vial:tokens1": {price: 120, currency: gems}
  "vial:gems1": {price: 2 000, currency: tokens}
  "vial:shards1": {price: 150, currency: gems}
  "vial:xp1": {price: 50 000, currency: cookies}
  "vial:cookies2": {price: 1 800, currency: tokens, row: true}
  "vial:tokens2": {price: 140, currency: gems}
  "vial:gems2": {price: 2 400, currency: tokens}
  "vial:shards2": {price: 180, currency: gems}
  "vial:xp2": {price: 60 000, currency: cookies}
  "vial:cookies3": {price: 12, currency: shards, row: true}
  "vial:tokens3": {price: 16, currency: shards}
  "vial:gems3": {price: 16, currency: shards}
  "vial:shards3": {price: 220, currency: gems}
  "vial:xp3": {price: 75 000, currency: cookies}
  "book:efficiency": {price: 200, currency: gems, row: true}
