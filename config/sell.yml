# What a bare /sell sells and `/autosell on` chooses. Anything else sells only when it is named.
everyday-rarities: [common, rare, epic]
