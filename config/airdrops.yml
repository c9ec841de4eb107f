# Airdrops land by the wall clock, counted from midnight.
schedule: {every-minutes: 60, time-zone: Europe/Paris}
warning-minutes: 5
max-minutes: 15  # then what is unclaimed vanishes

# On the surface of the first world, unless a `world` is named, within `radius` of its centre.
radius: 48
min-crates: 7
max-crates: 20

# Against throw-away accounts. Remove a line to have no such limit.
crates-per-player: 5  # of each airdrop
min-blocks: 500  # that a player must have mined

# Each crate is one draw, as in crates.yml.
rewards:
  - {gives: cookies, amount: 5 000, weight: 25}
  - {gives: tokens, amount: 300, weight: 30}
  - {gives: gems, amount: 20, weight: 15}
  - {gives: shards, amount: 3, weight: 8}
  - {gives: "key:vote", weight: 17}
  - {gives: "key:pet", weight: 5}
