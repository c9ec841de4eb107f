# Rounds start by the wall clock, counted from midnight.
schedule: {every-minutes: 240, time-zone: Europe/Paris}
max-minutes: 30
hold-seconds: 300  # for one gang, alone in the zone

# An upright cylinder that stands on this block. It is in each game server's hub, unless a `world` is
# named.
zone: {x: 4, y: 64, z: -12, radius: 4, height: 5}

# By currency or item id.
bank-rewards: {tokens: 10 000}
player-rewards: {"key:vote": 2, "key:pet": 1}  # for each of the winners who is in the zone
min-blocks: 500  # a winner who has mined fewer gets no reward of their own
