from minecake.admin.v1.players_pb2 import SetRankRequest
from minecake.text.translator import plain
from minecake.v1.rank_pb2 import RankUpRequest
from tests.harness import configs
from tests.harness.waiting import eventually, refused, successes

WORLDS = "miel", "chocolat", "cookie"
CLIMB = [
    (2_500, ["miel:piece1"], 2),
    (15_000, ["miel:piece2"], 4),
    (60_000, ["miel:piece3"], 6),
    (250_000, ["chocolat:piece1", "chocolat:piece2"], 9),
    (1_000_000, ["chocolat:piece3"], 15),
    (4_000_000, ["cookie:piece1", "cookie:piece2"], 15),
    (15_000_000, ["cookie:piece3", "cake"], 15),
]
"""Each entry has a rank's Cookies and pieces, and the blocks that its pickaxe breaks."""


async def test_a_player_climbs_all_eight_ranks_by_mining_alone(new_game):
    """Change only the rates of the shipped game, and give the player nothing."""
    chocolat = "{common: 1, rare: 0.01, epic: 0.001, legendary: 0.0001, diabetic: 0.000009}"
    cookie = "{common: 99.9, rare: 0.1, epic: 0.01, legendary: 0.001, diabetic: 0.00009}"
    generous = [
        configs.rates(100, 3, 2, 2, 20, old) for old in (configs.MIEL_RATES, chocolat, cookie)
    ]
    game = await new_game(*generous)
    alice, tunnels = await game.player(), iter(range(-750, 750, 5))

    async def mine_in(world):
        await alice.enter(world)
        x = next(tunnels)
        for z in range(0, 400, 40):
            game.clock.skip(2)
            results = await alice.dig(40, x=x, z=z)
        return results

    for rank, (cookies, pieces, zone) in enumerate(CLIMB, start=2):
        for piece in reversed(pieces):  # a higher craft would use a lower one up
            while not await successes(alice.run(f"/craft {piece} auto")):
                for world in WORLDS if piece == "cake" else [piece.partition(":")[0]]:
                    await mine_in(world)
        while float(await alice.cookies()) < cookies:
            await mine_in("miel")
            await alice.run("/sell miel:diabetic")
        await alice.run("/rankup") if rank % 2 else await alice.call(RankUpRequest)
        assert (await alice.profile()).rank == rank
        assert set((await mine_in("miel")).broken) == {zone}
    assert "Gluctateur" in (await refused("TOP_RANK", alice.run("/rankup"))).message


async def test_each_rank_takes_exactly_its_price(game):
    alice = await game.player()
    for rank, (cookies, pieces, _) in enumerate(CLIMB, start=2):
        for piece in pieces:
            await game.give("Alice", piece, 1)
        await game.give("Alice", "cookies", f"{cookies - 1}.9990")
        assert "ꏢ 0.001." in (await refused("NOT_ENOUGH", alice.run("/rankup"))).message
        await game.give("Alice", "cookies", "0.001")
        assert (await alice.call(RankUpRequest)).rank == rank
        assert (await alice.cookies(), await alice.items()) == ("0", {})


async def test_rank_up_as_far_as_possible(game):
    pieces = {f"miel:piece{n}": 1 for n in (1, 2, 3)}
    alice = await game.player(holding={"cookies": "1M", "chocolat:piece1": 1} | pieces)
    lore = {plain(slot.name): slot.lore for slot in (await alice.run("/rang")).menu.slots}
    assert [plain(line) for line in lore["Cupcake"][1:3]] == ["Unlocks:", "• the Chocolate world"]
    news = await alice.says("/rankup max")
    for unlock in ("/craft", "Vote Crate", "10 % chance", "Chocolate is now open to you."):
        assert unlock in news
    assert "Pet Crate" not in news
    assert ((await alice.profile()).rank, await alice.cookies()) == (4, "922500")
    assert "1 × Brownie" in (await refused("NOT_ENOUGH", alice.run("/rankup max"))).message


async def test_of_two_rank_ups_at_once_one_succeeds(game):
    alice = await game.player(holding={"cookies": 5000, "miel:piece1": 2})
    await game.start("progression 2")
    assert len(await successes(*(alice.run("/rankup") for _ in range(6)))) == 1
    assert ((await alice.profile()).rank, await alice.cookies()) == (2, "2500")


async def test_a_miette_crafts_and_buys_biscuit_from_the_rank_menu(game):
    alice = await game.player(holding={"cookies": 2500, "miel:common": 384, "miel:rare": 4})
    slots = {plain(slot.name): slot for slot in (await alice.run("/rang")).menu.slots}
    assert "✘ Gingerbread  You have: 0 / 1" in map(plain, slots["Biscuit"].lore)
    for name in ("Gingerbread", "Biscuit"):
        await alice.run(slots[name].clicks[0].command)
    assert (await alice.profile()).rank == 2


async def test_a_player_who_loses_the_rank_for_their_world_is_told_so(game):
    ann = await game.player("Ann", rank=8, world="chocolat")
    await game.admin.call(SetRankRequest(player="Ann", rank="1"))
    await eventually(lambda: "Chocolate needs the rank" in " ".join(ann.notices()))
