"""Each effect shows in what a player is paid."""

from minecake.catalogue.kinds import ACCENTS, Block
from minecake.v1.multiplier_pb2 import GetMultipliersRequest
from minecake.v1.wallet_pb2 import GetHistoryRequest
from tests.harness.configs import ALL_COMMON, EVERY_BLOCK, NEVER, ROOMY
from tests.harness.proxy import becomes, loot_of
from tests.harness.waiting import refused


async def test_blocks_give_currencies_that_can_be_paid_ranked_and_traced(sure_game):
    alice, bob = await sure_game.player(world="miel"), await sure_game.player("Bob")
    await alice.dig(10)
    assert await alice.balances() == {"tokens": "10", "gems": "10", "shards": "10"}
    await alice.run("/pay bob 2,5 gems")
    assert await bob.balances() == {"gems": "2.5"}
    assert (await alice.says("/top gems")).splitlines()[1:] == ["1. Alice ◆ 7.5", "2. Bob ◆ 2.5"]
    lines = (await alice.call(GetHistoryRequest, currency="gems")).lines
    assert [dict(line.currencies) for line in lines] == [{"gems": "-2.5"}, {"gems": "10"}]
    await sure_game.apply(ALL_COMMON, ("currencies.yml", "◆\n", "◆\n    payable: false\n"))
    await refused("NOT_PAYABLE", alice.run("/pay bob 1 gems"))
    await refused("NOT_PAYABLE", alice.run("/ah sell miel:common 1 5 gems"))


async def test_currencies_drop_at_their_shipped_chances(new_game):
    game = await new_game(("tools.yml", "burst: 40", "burst: 1000"), treasures=True)
    alice = await game.player(rank=8, world="miel")
    dug = []
    for lane in range(4):
        game.clock.skip(60)
        dug.append(await alice.dig(1000, x=10 * lane, z=-500))
    assert sum(sum(results.broken) for results in dug) == 60_000
    loot = loot_of(*dug)
    assert 480_000 < loot["tokens"] < 720_000  # 600, give or take five deviations
    assert 3000 < loot["gems"] < 60_000
    assert loot.get("shards", 0) < 15_000


async def test_enchants_pets_skins_and_fragments_multiply_each_other(sure_game):
    game, held = sure_game, {"pet:lapin": 1, "scroll:menthe": 1, "fragment:gems1": 3}
    alice = await game.player(world="miel", holding=held)
    lanes = iter(range(100))

    async def gems_a_block():
        return loot_of(await alice.dig(1, x=next(lanes)))["gems"]

    assert await gems_a_block() == 1050
    await alice.run("/fragment merge")
    assert await gems_a_block() == 1100
    await alice.run("/skin menthe")
    assert await gems_a_block() == 1210
    await game.enchant("Alice", gems=50)
    assert await gems_a_block() == 2420
    await alice.run("/pet chocolate bunny")
    assert await gems_a_block() == 2444
    gains = {one.gain: one for one in (await alice.call(GetMultipliersRequest)).gains}
    assert gains["gems"].total == "2.4442"
    sources = {factor.source for factor in gains["gems"].factors}
    assert sources == {"enchant:gems", "pet:lapin", "skin:menthe", "fragment:gems2"}
    for line in ("/enchant gems off", "/pet off", "/skin off", "/ah sell fragment:gems2 1 5"):
        await alice.run(line)
    assert await gems_a_block() == 1000
    assert (await alice.balances())["gems"] == "9.224"


async def test_each_gain_enchant_raises_its_own_gain(sure_game):
    alice = await sure_game.player(world="miel")
    await sure_game.enchant("Alice", cookies=50, tokens=10, shards=25, xp=50)
    await alice.run("/autosell on")
    assert sum((await alice.dig(10)).xp) == 40
    assert await alice.balances() == {"cookies": "15", "tokens": "12", "gems": "10", "shards": "15"}


async def test_finders_and_doubles_raise_chances(new_game):
    game = await new_game(
        ALL_COMMON,
        ("crates.yml", f"mined: {NEVER}", "mined: 10"),
        ("fragments.yml", f"mined: {NEVER}", "mined: 10"),
        ("enchants.yml", "percent: 2\n    max: 25", "percent: 100\n    max: 25"),
    )
    alice = await game.player(rank=8, world="miel")
    await game.enchant("Alice", key_finder=20, fragment_finder=20, double=25)
    loot = loot_of(await alice.dig(10))  # 150 blocks
    assert (loot["key:vote"], loot["fragment:xp1"], loot["miel:common"]) == (30, 30, 300)
    assert (await alice.items())["key:vote"] == 30


async def test_dynamite_breaks_a_cube_besides_the_zone_and_a_resend_is_the_same(new_game):
    game = await new_game(ALL_COMMON, ROOMY, ("enchants.yml", "percent: 0.1", "percent: 2"))
    alice = await game.player(rank=8, world="miel")
    await game.enchant("Alice", dynamite=50)
    terrain = alice.terrain()
    assert await terrain.block(1, 101, 1) == Block.COMMON
    batch = alice.proxy.batch([alice.at(0), alice.at(50)])
    results = await alice.proxy.swing(batch)
    assert list(results.broken) == [15 + 27 - 9] * 2
    assert await alice.proxy.swing(batch) == results
    await becomes(terrain, (1, 101, 1), Block.AIR)
    assert (await alice.items())["miel:common"] == loot_of(results)["miel:common"] >= 66
    [cues] = await alice.proxy.wait_for("cues")
    assert list(cues.accent) == [ACCENTS.index("dynamite") + 1] * 2


async def test_void_harvest_doubles_every_gain_in_the_lowest_layers_alone(new_game):
    certain = ("enchants.yml", "percent: 0.5", "percent: 1.6")
    game = await new_game(ALL_COMMON, EVERY_BLOCK, ROOMY, certain)
    alice = await game.player(world="miel", holding={"fragment:enchant_chance5": 1})
    await game.enchant("Alice", void_harvest=50)  # 80 %, and a quarter more
    floor = alice.space.min_y
    for y, times in ((floor + 15, 2), (floor + 16, 1)):
        results = await alice.proxy.send(*(alice.at(x, y) for x in range(10)))
        assert loot_of(results) == {"miel:common": 10 * times, "tokens": 10_000 * times}
        assert (sum(results.xp), sum(results.broken)) == (20 * times, 10)


async def test_a_system_that_is_off_vanishes_and_comes_back_whole(sure_game):
    game, edits = sure_game, (ALL_COMMON, EVERY_BLOCK, ROOMY)
    alice = await game.player(world="miel", holding={"vial:tokens2": 1, "pet:souris": 1})
    bare = await alice.shown("pickaxe")
    await game.enchant("Alice", tokens=50)
    await alice.run("/boost tokens 2")
    await alice.shown("pickaxe", lambda pickaxe: len(pickaxe.lore) > len(bare.lore))
    off = [("systems.yml", f"{name}: on", f"{name}: off") for name in ("enchants", "boosts")]
    await game.apply(*edits, *off)
    assert loot_of(await alice.dig(1))["tokens"] == 1000
    await refused("UNKNOWN_COMMAND", alice.run("/enchant"))
    assert "/enchant" not in await alice.says("/help all")
    assert "vial:xp1" not in await alice.complete("/shop ")
    await alice.shown("pickaxe", lambda pickaxe: len(pickaxe.lore) == len(bare.lore))
    await game.apply(*edits)
    assert loot_of(await alice.dig(1, x=1))["tokens"] == 4000
