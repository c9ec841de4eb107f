import asyncio
import itertools

from minecake.v1.sell_pb2 import GetAutosellRequest, SetAutosellRequest
from minecake.v1.terrain_pb2 import BLOCK_COMMON, BLOCK_EPIC, BLOCK_MASS, BLOCK_RARE
from tests.harness.configs import ALL_COMMON
from tests.harness.waiting import eventually, refused


async def test_only_what_is_mined_while_autosell_is_on_is_sold(new_game):
    game = await new_game(ALL_COMMON, settle_seconds=60)
    alice = await game.player(world="miel")
    await alice.dig(3, x=0)
    await alice.call(SetAutosellRequest, rarities=[BLOCK_COMMON])
    sold = await alice.dig(5, x=1)
    await alice.run("/autosell off")
    await alice.dig(7, x=2)
    assert await game.sql("SELECT holder FROM balances") == []  # all of it is still in flight
    assert list(sold.loot[0].sold_for) == [1000] * 5
    assert (await alice.cookies(), await alice.items()) == ("5", {"miel:common": 10})


async def test_switching_autosell_during_swings_pays_what_each_result_said(rich_game):
    alice = await rich_game.player(world="miel")

    async def switch():
        for _ in range(10):
            await alice.run("/autosell common")

    switching, results = asyncio.create_task(switch()), []
    while not switching.done():
        rich_game.clock.skip(0.05)
        results.append(await alice.dig(1, x=len(results)))
    sold = sum(bool(result.loot[0].sold_for[0]) for result in results)
    assert 0 < sold < len(results)
    assert await alice.cookies() == str(sold)
    assert await alice.items() == {"miel:common": len(results) - sold}


async def test_autosell_is_chosen_by_rarity_and_outlives_the_session(game):
    alice = await game.player()
    assert not (await alice.call(GetAutosellRequest)).rarities
    assert await alice.says("/autosell on") == "Autosell: Common, Rare, Epic"
    assert await alice.says("/autosell rare") == "Autosell: Common, Epic"
    assert await alice.says("/autovente épique off") == "Autosell: Common"
    await alice.run((await alice.run("/autosell")).menu.slots[1].clicks[0].command)
    await refused("BAD_USAGE", alice.run("/autosell mythic"))
    await refused("MALFORMED", alice.call(SetAutosellRequest, rarities=[BLOCK_EPIC, BLOCK_MASS]))
    alice = await game.player()
    assert (await alice.call(GetAutosellRequest)).rarities == [BLOCK_COMMON, BLOCK_RARE]


async def test_with_the_keep_switch_autosell_sells_only_once_the_ranks_have_enough(rich_game):
    game = rich_game
    alice = await game.player(rank=7, world="miel", holding={"miel:common": 7670})
    await alice.run("/autosell on")
    await alice.run("/autosell keep")
    tunnels = itertools.count()

    async def is_sold():
        game.clock.skip(0.05)
        [loot] = (await alice.dig(1, z=next(tunnels))).loot
        return loot.sold_for[0] > 0

    async def is_kept():
        return not await is_sold()

    assert await is_kept()
    await eventually(is_sold)
    assert (await alice.items())["miel:common"] >= 7680
    await alice.run("/sell miel:common 5000")
    await eventually(is_kept)


async def test_autosell_sums_up_once_a_minute(rich_game):
    game = rich_game
    await game.start("economy 2")
    alice = await game.player(rank=2, world="miel")
    await alice.run("/autosell on")
    for minute, swings in enumerate((10, 3), start=1):
        for half in (0, 1):
            await alice.dig(swings, x=2 * minute + half)
            await alice.items()
            assert len(alice.notices()) == minute - 1
            game.clock.skip(30)
        await eventually(lambda minute=minute: len(alice.notices()) == minute)
    assert alice.notices() == [
        "Autosell: 40 resources sold for ꏢ 44.",
        "Autosell: 12 resources sold for ꏢ 13.2.",
    ]
