# The first /sell of a visit that would take what the next rank needs only warns. Choosing such a
# rarity for autosell warns too.
warn-before-selling: on

# A player is told once they can pay for their next rank.
announce-ready-rank: on
