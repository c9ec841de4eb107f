import math

from minecake.catalogue.kinds import Block
from minecake.text.translator import plain
from minecake.v1.mining_pb2 import SpaceEpoch
from minecake.v1.travel_pb2 import WAY_GUIDE, CatchUpRequest, EnterHubRequest, Positions
from minecake_tools.client.stream import Stance, positions_of
from tests.harness import configs
from tests.harness.proxy import DEEP, becomes, refusals_of
from tests.harness.waiting import eventually, refused


def place_of(teleport):
    return teleport.x, teleport.y, teleport.z


async def test_entering_a_world_lands_on_its_surface_and_the_hub_ends_mining(game):
    alice = await game.player(rank=4, world="miel")
    teleport = (await alice.run("/monde Chocolat")).actions[-1].teleport
    assert (teleport.space, teleport.x, teleport.y, teleport.z) == ("chocolat", 0.5, 253, 0.5)
    await alice.run("/world 1")
    await alice.dig(1)
    await alice.call(EnterHubRequest)
    assert refusals_of(await game.proxy.send(alice.at(1))) == {0: "NOT_IN_WORLD"}
    assert (await alice.run("/spawn")).actions[-1].HasField("teleport")


async def test_a_closed_world_names_its_rank_and_one_that_is_off_is_unknown(game):
    alice = await game.player(rank=3)
    assert "Cupcake" in (await refused("RANK_TOO_LOW", alice.enter("chocolat"))).message
    await refused("RANK_TOO_LOW", alice.run("/guide chocolat"))
    await refused("UNKNOWN_WORLD", alice.enter("glace"))
    await refused("MALFORMED", alice.enter("miel", way=9))
    await refused("UNKNOWN_WORLD", alice.run("/world atlantis"))
    assert (await alice.profile()).space == ""
    slots = (await alice.run("/world")).menu.slots
    assert [(plain(slot.name), len(slot.clicks)) for slot in slots] == [
        ("Honey", 2),
        ("Chocolate", 0),
        ("Cookie Dough", 0),
    ]


async def test_switching_a_world_off_sends_its_players_to_the_hub(game):
    await game.apply(("worlds.yml", "    active: false\n", ""))
    alice = await game.player("Alice", rank=6, world="glace")
    bob = await game.player("Bob", world="miel")
    await game.apply()
    [notice] = await game.proxy.wait_for("notice")
    assert (notice.session, notice.reply.actions[-1].teleport.space) == (alice.session, "")
    assert [(await player.profile()).space for player in (alice, bob)] == ["", "miel"]


async def test_the_portal_returns_to_ones_hole_and_clears_it_if_it_has_regrown(rich_game):
    game, alice = rich_game, await rich_game.player(rank=4, world="miel")
    terrain = alice.terrain()
    await game.proxy.send(alice.at(-4, z=7, y=DEEP + 1))
    await game.place(alice, -3.25, DEEP, 7.75, yaw=-135, pitch=10)
    assert place_of(await alice.enter("chocolat")) == (0.5, 253, 0.5)
    await game.place(alice, 20, 30, 40)
    await alice.run("/hub")
    game.clock.skip(1800)
    await becomes(terrain, (-4, DEEP + 1, 7), Block.COMMON)
    before = await alice.items(), await alice.profile()

    back = await alice.enter("miel")
    assert (place_of(back), back.yaw, back.pitch) == ((-3.25, DEEP, 7.75), -135, 10)
    await becomes(terrain, (-4, DEEP, 7), Block.AIR)
    column = [await terrain.block(-4, y, 7) for y in range(DEEP - 1, DEEP + 3)]
    assert column == [Block.COMMON, Block.AIR, Block.AIR, Block.COMMON]
    assert (await alice.items(), (await alice.profile()).xp) == (before[0], before[1].xp)
    assert place_of(await alice.enter("chocolat")) == (20, 30, 40)


async def test_a_place_outlives_a_session_but_not_a_regeneration_or_a_border(game):
    alice = await game.player(world="miel")
    await game.place(alice, 500, DEEP, 1)
    await alice.leave()
    alice = await (await game.connect("another")).join("Alice")
    assert place_of(await alice.enter()) == (500, DEEP, 1)
    await game.stop("world")
    await game.start("world")
    assert place_of(await alice.enter()) == (500, DEEP, 1)

    await game.apply(("worlds.yml", "radius: 1600", "radius: 500"))
    assert place_of(await alice.enter()) == (0.5, 317, 0.5)
    await game.place(alice, 5, DEEP, 1)
    await alice.run("/hub")
    await game.apply(configs.ALL_COMMON, regenerate=True)

    async def is_regenerated():
        return (await game.runtimes["world"].terrain.epoch("miel")).number == 2

    await eventually(is_regenerated)
    assert place_of(await alice.enter()) == (0.5, 317, 0.5)


async def test_a_server_that_missed_a_teleport_gets_it_by_catching_up(game):
    alice = await game.player(rank=4)
    assert not (await alice.call(CatchUpRequest)).HasField("reply")
    arrival = await alice.enter("chocolat")
    first = SpaceEpoch(id=arrival.space, epoch=arrival.epoch)
    assert (alice.space.environment, arrival.epoch) == ("nether", 1)
    assert not (await alice.call(CatchUpRequest, space=first)).HasField("reply")

    await game.apply(("worlds.yml", "{common: 1, rare", "{common: 2, rare"), regenerate=True)
    await eventually(alice.notices)
    missed = (await alice.call(CatchUpRequest, space=first)).reply.actions[-1].teleport
    assert (missed.space, missed.epoch, place_of(missed)) == ("chocolat", 2, (0.5, 253, 0.5))

    await alice.run("/hub")
    missed = (await alice.call(CatchUpRequest, space=first)).reply.actions[-1]
    assert (missed.WhichOneof("action"), missed.teleport.space) == ("teleport", "")
    await alice.leave()
    await refused("STALE_SESSION", alice.call(CatchUpRequest))


async def test_the_guide_finds_solid_ground_near_the_centre(game):
    alice = await game.player(rank=8, world="miel")
    spots = {place_of(await alice.enter(way=WAY_GUIDE)) for _ in range(10)}
    assert len(spots) == 10
    assert all(math.hypot(x, z) <= 500 and y == 317 for x, y, z in spots)

    await game.apply(("worlds.yml", "guide-radius: 500", "guide-radius: 2"))
    await game.proxy.send(*(alice.at(0, 316, z, pitch=90) for z in (-3, -1)))
    for _ in range(10):
        assert (await alice.run("/guide")).actions[-1].teleport.z == 1.5


async def test_regrowth_waits_for_a_player_in_the_way(rich_game):
    game, alice = rich_game, await rich_game.player(world="miel")
    await game.start("world 2")
    bob = await game.player("Bob", world="miel", proxy=await game.connect("another"))
    terrain = alice.terrain()
    await alice.dig(12)
    await game.place(bob, 0.5, DEEP, 0.5)
    game.clock.skip(1800)
    await becomes(terrain, (0, DEEP, 11), Block.COMMON)
    tunnel = [await terrain.block(0, DEEP, z) for z in range(3)]
    assert tunnel == [Block.AIR, Block.AIR, Block.COMMON]

    await game.place(bob, 0.5, DEEP, -0.5)
    await becomes(terrain, (0, DEEP, 1), Block.COMMON)
    assert await terrain.block(0, DEEP, 0) == Block.AIR
    await game.place(bob, 30, DEEP, 0)
    await becomes(terrain, (0, DEEP, 0), Block.COMMON)
    regrown = [len(c.blocks) // 2 for c in game.proxy.received("changes") if c.blocks[1] >> 4]
    assert regrown == [10, 1, 1]


async def test_a_bad_position_is_left_out_and_a_bad_frame_is_refused(game):
    alice, bob = [await game.player(name, world="miel") for name in ("Alice", "Bob")]
    await game.place(alice, 1, 2, 3)
    nowhere = Stance(alice.session, "miel", 1, (math.nan, 0, 1e300))
    await game.proxy.report(positions_of([nowhere, Stance(bob.session, "miel", 1, (4, 5, 6))]))
    await game.proxy.report(Positions(session=[bob.session]))
    await game.proxy.report(positions_of([nowhere] * 1001))
    uneven, too_many = await game.proxy.wait_for("refusal", 2)
    assert ("0 entries in space" in uneven.message, "1000" in too_many.message) == (True, True)
    await eventually(lambda: len(game.runtimes["world"].positions.within(60)) == 2)
    assert [place_of(await one.enter()) for one in (alice, bob)] == [(1, 2, 3), (4, 5, 6)]
