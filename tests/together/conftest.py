from minecake.v1.gang_pb2 import GetGangRequest

RICH = {"cookies": "1000M", "tokens": "1M", "gems": "1M", "shards": "1M"}


async def gang(game, tag, *names, **options):
    """Its players, the leader first. They have nothing left."""
    leader = await game.player(names[0], holding={"cookies": 100_000}, **options)
    await leader.run(f"/gang create {tag} The {tag} gang")
    others = [await game.player(name, **options) for name in names[1:]]
    for name, member in zip(names[1:], others, strict=True):
        await leader.run(f"/gang invite {name}")
        await member.run(f"/gang join {tag}")
    return leader, *others


async def bank_of(player):
    return dict((await player.call(GetGangRequest)).gang.bank)


async def ascend(game, name, ascension, prestige=0):
    update = "UPDATE players SET (ascension, prestige) = ($2, $3) WHERE name = $1"
    await game.sql(update, name, ascension, prestige)
