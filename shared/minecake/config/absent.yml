# What stands in for each system's file, in a configuration from before that system. The system is
# then off. Nothing here refers to anything but Cookies, so it fits whatever the owner has changed.

boosts: {tiers: [{multiplier: 1.5, minutes: 60}], types: {}, server-vials: 5}
enchants:
  levels-per-pickaxe-level: 5
  dynamite-side: 3
  void-layers: 16
  book: {name: {fr: Livre d'Efficacité, en: Efficiency Book}, item: enchanted_book, colour: "#55AAFF", max: 0}
  enchants: {}
fragments: {max-level: 5, merge-count: 3, percent: 5, mined: 0, kinds: {}}
pets: {max-level: 20, blocks-per-level: 10 000, percent: 1, pets: {}}
skins: {scroll: {name: {fr: Parchemin, en: Scroll}, item: paper}, skins: {}}
crates: {crates: {}}
shop: {offers: {}}
auction: {hours: 48, listings-per-player: 5, tax: 5}
hud: {pills: {}}
gear:
  tiers: [{name: {fr: Bois, en: Wood}, colour: "#C89F6B", cost: {currency: cookies, amount: 10 000}}]
  candidates: 3
  awakenings: []
  types: {}
sets:
  max-held: 27
  unbinding: {currency: cookies, amount: 1M}
  awakening: {ascension: 25, cost: {currency: cookies, amount: 10M}}
  sets: {}
seasons: {time-zone: Europe/Paris, shop-days: 7, seasons: {}}
gangs:
  cost: {currency: cookies, amount: 100 000}
  max-members: 10
  invitation-minutes: 10
  max-level: 20
  level-cost: {currency: cookies, base: 500 000, step: 500 000}
  gains: [cookies]
  percent: 2
  boost-vials: 2
  max-rivals: 5
  rival-tax: 10
mines:
  cost: {currency: cookies, amount: 250 000}
  sides: [32, 40, 48, 56, 64]
  level-cost: {currency: cookies, base: 1M, step: 1M}
  max-members: 7
  max-tax: 25
  refill-at: 40
  remake-seconds: 60
  max-rate: 2
  max-value: 1.5
koth:
  schedule: {every-minutes: 240, time-zone: Europe/Paris}
  max-minutes: 30
  hold-seconds: 300
  zone: {x: 4, y: 64, z: -12, radius: 4, height: 5}
  bank-rewards: {cookies: 100 000}
  player-rewards: {}
airdrops:
  schedule: {every-minutes: 60, time-zone: Europe/Paris}
  warning-minutes: 5
  max-minutes: 15
  radius: 48
  min-crates: 7
  max-crates: 20
  rewards: [{gives: cookies, amount: 5 000, weight: 1}]
