# What /daily gives, once in each day of the game's time zone. An amount is one number, or one for
# each rank in order, whose last also holds for the ranks above. Items can be given too.

gives: {cookies: [100, 500, 1 500, 2 500, 5 000, 20 000, 25 000, 30 000]}

# It is multiplied by these on the first, second, third… day in a row. The last holds from then on.
streak: [1, 1.2, 1.4, 1.6, 1.8, 2]

# These come on top, at each 7th day in a row.
bonuses:
  7: {cookies: [500, 2 500, 7 500, 12 500, 25 000, 100 000, 125 000, 150 000]}

# A player must have mined this many blocks in all.
min-blocks: 100
