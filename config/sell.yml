# What a bare /sell sells and `/autosell on` chooses. Anything else sells only when it is named.
everyday-rarities: [common, rare, epic]

# Autosell tells a player what it has sold this long after each first sale.
summary-seconds: 60
