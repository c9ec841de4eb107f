from minecake.v1.gang_pb2 import GetGangRequest


async def gang(game, tag, *names, **options):
    """Found a gang, and return its players, the leader first. They have nothing left."""
    leader = await game.player(names[0], holding={"cookies": 100_000}, **options)
    await leader.run(f"/gang create {tag} The {tag} gang")
    others = [await game.player(name, **options) for name in names[1:]]
    for name, member in zip(names[1:], others, strict=True):
        await leader.run(f"/gang invite {name}")
        await member.run(f"/gang join {tag}")
    return leader, *others


async def bank_of(player):
    return dict((await player.call(GetGangRequest)).gang.bank)
