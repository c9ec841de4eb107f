# When a player is worth a look. A lead sanctions nobody. Raise a number if it lists honest players.

hours-without-pause: 4  # of mining, where a pause is five minutes
steady-minutes: 6  # in a row, each with the same number of swings to within 5 %
implausible-swings: 200  # in a day, if they are also 5 % of the player's swings
hidden-ores-times: 4  # the odds, for the ores that a player uncovers straight ahead

# In a week, an account has given one other player this share of all that it gained, and at least
# this much.
fed-percent: 80
fed-cookies: 10 000
