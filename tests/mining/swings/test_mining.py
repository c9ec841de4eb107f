import asyncio
import math
from collections import Counter

import pytest

from minecake.catalogue.kinds import RARITY_OF, Block
from minecake.v1.mining_pb2 import SwingBatch
from tests.harness import configs
from tests.harness.proxy import DEEP, loot_of, refusals_of
from tests.harness.waiting import refused

XP = {Block.MASS: 1, Block.COMMON: 2, Block.RARE: 10, Block.EPIC: 50}
XP |= {Block.LEGENDARY: 250, Block.DIABETIC: 2000}


async def test_a_swing_pays_for_the_very_block_that_the_terrain_showed(new_game):
    game = await new_game(configs.rates(20, 20, 15, 15, 15))
    alice = await game.player(world="miel")
    terrain = alice.terrain()
    shown = [await terrain.block(-17, DEEP, z) for z in range(-20, 20)]
    results = await alice.dig(40, x=-17, z=-20)

    assert results.xp == [XP[block] for block in shown]
    expected = Counter(f"miel:{RARITY_OF[block]}" for block in shown if block in RARITY_OF)
    assert loot_of(results) == await alice.items() == expected
    profile = await alice.profile()
    assert (profile.blocks, profile.xp) == (40, sum(results.xp))
    assert profile.level > 1


async def test_mined_rarities_and_doubles_follow_the_configuration(game):
    miners = [await game.player(f"M{n}", rank=8, world="miel") for n in range(25)]
    results = []
    for z in range(0, 800, 40):
        game.clock.skip(2)
        swings = [m.at(5 * n, z=z + step) for n, m in enumerate(miners) for step in range(40)]
        results.append(await game.proxy.send(*swings))
    blocks, loot = sum(sum(r.broken) for r in results), loot_of(*results)
    assert blocks == 300_000
    for item, rate in (("miel:common", 0.3), ("miel:rare", 0.01), ("miel:epic", 0.001)):
        # Half of the drops are doubled: a mean of 1.5, and a mean square of 2.5.
        assert abs(loot[item] - 1.5 * rate * blocks) < 6 * math.sqrt(2.5 * rate * blocks)
    held = sum([Counter(await miner.items()) for miner in miners], Counter())
    assert held == loot  # thousands of each for everyone: there is no slot to fill
    assert await game.sql("SELECT count(*) FROM entries WHERE asset = 'counter/blocks'") in (
        [(25,)],
        [(50,)],
    )


async def test_two_players_race_for_the_same_blocks_and_each_goes_to_one(rich_game):
    game = rich_game
    await game.start("mining 2", "gateway 2")
    alice = await game.player("Alice", world="miel")
    bob = await game.player("Bob", world="miel", proxy=await game.connect("other", "gateway 2"))
    for x in range(30):
        first, second = await asyncio.gather(alice.dig(1, x=x), bob.dig(1, x=x))
        assert sorted([*first.broken, *second.broken]) == [0, 1]
    assert Counter(await alice.items()) + Counter(await bob.items()) == {"miel:common": 30}


async def test_in_one_batch_the_earlier_swing_gets_the_shared_blocks(rich_game):
    alice, bob = [await rich_game.player(name, rank=5, world="miel") for name in ("Alice", "Bob")]
    results = await rich_game.proxy.send(bob.at(0), alice.at(1), alice.at(0))
    assert results.broken == [9, 3, 0]


async def test_one_batch_spans_several_worlds(game):
    worlds = ["cookie", "miel", "chocolat", "cookie"]
    miners = [await game.player(f"M{n}", rank=8, world=w) for n, w in enumerate(worlds)]
    results = await game.proxy.send(*(miner.at(0, z=n // 3) for n, miner in enumerate(miners)))
    assert results.broken == [15] * 4
    for index, miner in enumerate(miners):
        own = {
            x.item: x.amounts[list(x.swings).index(index)]
            for x in results.loot
            if index in x.swings
        }
        assert await miner.items() == own
        assert all(item.startswith(worlds[index]) for item in own)


async def test_a_resent_batch_gets_its_first_answer_and_is_paid_once(game):
    alice = await game.player(rank=8, world="miel")
    batch = game.proxy.batch([*(alice.at(0, z=z) for z in range(20)), alice.at(0, yaw=math.nan)])
    first = await game.proxy.swing(batch)
    paid = await alice.items()

    # All that it ran with changes: terms, session, configuration, epoch, replicas and connection.
    await alice.run("/autosell on")
    await alice.leave()
    await game.apply(
        configs.ALL_COMMON, ("resources.yml", "mass-xp: 1", "mass-xp: 9"), regenerate=True
    )
    await game.stop("mining", "gateway", "economy")
    await game.start("mining", "gateway", "economy")
    game.clock.skip(60)

    assert await game.proxy.swing(batch) == first
    alice = await game.proxy.join("Alice")
    assert (await alice.items(), await alice.cookies()) == (paid, "0")
    assert paid == loot_of(first)


async def test_a_batch_id_with_other_content_or_a_wrong_time_never_runs(rich_game):
    proxy, alice = rich_game.proxy, await rich_game.player(world="miel")
    batch = proxy.batch([alice.at(0)])
    await proxy.swing(batch)
    batch.x[0] = 1
    await refused("ID_REUSED", proxy.swing(batch))
    for offset_ms, reason in ((-121_000, "BATCH_EXPIRED"), (600_000, "CLOCK_SKEW")):
        batch = proxy.batch([alice.at(1)])
        batch.time_ms += offset_ms
        await refused(reason, proxy.swing(batch))
    assert await alice.terrain().block(1, DEEP, 0) == Block.COMMON
    assert await alice.items() == {"miel:common": 1}


async def test_each_bad_swing_gets_its_reason_and_the_rest_of_the_batch_counts(rich_game):
    alice = await rich_game.player(world="miel")
    in_hub = await rich_game.proxy.join("Bob", locale="fr_fr")
    bad = [
        ("STALE_SESSION", {"session": 12345}),
        ("STALE_SESSION", {"session": 0}),
        ("NOT_IN_WORLD", {"session": in_hub.session}),
        ("NOT_IN_WORLD", {"space": "cookie"}),
        ("UNKNOWN_WORLD", {"space": "atlantis"}),
        ("UNKNOWN_WORLD", {"space": "glace"}),
        ("INVALID_ANGLE", {"yaw": math.nan}),
        ("INVALID_ANGLE", {"yaw": math.inf}),
        ("INVALID_ANGLE", {"pitch": math.nan}),
        ("INVALID_ANGLE", {"pitch": 91}),
        ("OUT_OF_REACH", {"eye": (0.5, DEEP + 0.5, -6.1)}),
        ("OUT_OF_REACH", {"eye": (math.nan, DEEP, 0)}),
        ("OUT_OF_REACH", {"target": (2**31 - 1, -(2**31), 0)}),
    ]
    good = alice.at(1, eye=(1.5, DEEP + 0.5, -5.9), yaw=-7200)
    results = await rich_game.proxy.send(*(alice.at(0, **changes) for _, changes in bad), good)

    assert refusals_of(results) == dict(enumerate(reason for reason, _ in bad))
    assert results.broken == [0] * len(bad) + [1]
    texts = {group.swings[0]: group.refusal.text for group in results.refused}
    assert (texts[2], texts[3]) == (
        "<red>Tu n'es pas dans ce monde.",
        "<red>You are not in that world.",
    )
    assert await alice.terrain().block(0, DEEP, 0) == Block.COMMON
    assert await alice.items() == {"miel:common": 1}


async def test_a_malformed_batch_is_refused_whole_and_an_empty_one_is_fine(rich_game):
    proxy, alice = rich_game.proxy, await rich_game.player(world="miel")
    uneven = proxy.batch([alice.at(0), alice.at(1)])
    del uneven.pitch[1]
    assert "pitch" in (await refused("MALFORMED", proxy.swing(uneven))).message
    await refused("TOO_LARGE", proxy.send(*[alice.at(0)] * 1001))
    unlisted = proxy.batch([alice.at(0)])
    unlisted.space[0] = 7
    assert refusals_of(await proxy.swing(unlisted)) == {0: "UNKNOWN_WORLD"}
    assert not (await proxy.swing(SwingBatch(sequence=99, time_ms=proxy.now_ms()))).broken
    assert await alice.items() == {}


@pytest.mark.parametrize(
    ("target", "broken", "drops"),
    [
        ((0, 319, 0), 0, False),
        ((0, 316, 0), 10, False),
        ((0, -64, 0), 5, True),
        ((0, -70, 0), 0, False),
        ((1599, DEEP, 0), 9, True),
        ((-1600, DEEP, -1600), 9, True),
        ((0, DEEP, 1600), 0, False),
        ((65_536, DEEP, 0), 0, False),
    ],
)
async def test_air_floor_and_border_never_break_and_the_top_has_no_ore(
    rich_game, target, broken, drops
):
    alice = await rich_game.player(rank=8, world="miel")
    results = await rich_game.proxy.send(alice.at(*target))
    assert (results.broken, bool(results.loot), list(results.refused)) == ([broken], drops, [])
