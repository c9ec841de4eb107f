cost: {currency: cookies, amount: 100 000}  # to found one
max-members: 10
invitation-minutes: 10

# In any 24 hours, an officer withdraws at most this share of the bank, on top of what they deposited.
# The leader has no limit. Remove the line to have none at all.
officer-daily-percent: 50

# No new name or tag may show one of these, whatever its case, accents or look-alike letters. A word
# of under five letters is refused only where it stands alone.
banned-words: [admin, modo, modérateur, staff]

# Levels are paid from the bank: level n + 1 costs base + step × (n − 1). Each after the first raises
# these gains by `percent`, for every member.
max-level: 20
level-cost: {currency: tokens, base: 5 000, step: 5 000}
gains: [cookies, tokens]
percent: 2

boost-vials: 2  # how many vials it takes to boost the whole gang

# In a member's mine, the gang takes this share, in percent, of what its rivals' members find.
max-rivals: 5
rival-tax: 10
