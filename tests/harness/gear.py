"""These give a player the wealth and the ascension that gear requires."""

RICH = {"cookies": "1000M", "tokens": "1M", "gems": "1M", "shards": "1M"}


async def ascend(game, name, ascension, prestige=0):
    update = "UPDATE players SET (ascension, prestige) = ($2, $3) WHERE name = $1"
    await game.sql(update, name, ascension, prestige)
