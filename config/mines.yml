cost: {currency: cookies, amount: 250 000}

# A mine is a cube. Each level has its side, and level n + 1 costs base + step × (n − 1).
sides: [32, 40, 48, 56, 64]
level-cost: {currency: tokens, base: 10 000, step: 10 000}

max-members: 7
max-tax: 25  # in percent of what others find there

refill-at: 40  # percent of its blocks left
# A new composition or size refills a mine too, but no sooner than this after it was last filled.
# Otherwise an owner could draw its surface again and again until it shows a Diabetic.
remake-seconds: 60

# No resource may pass `max-rate` times its rate in the world that the mine is made of. The mean
# value of a block may not pass that world's, times a factor that goes from 1 to `max-value` at the
# last level.
max-rate: 2
max-value: 1.5
