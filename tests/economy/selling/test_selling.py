from decimal import Decimal

from minecake.modifiers import store
from minecake.modifiers.rules import SALE, SERVER, XP, Modifier, player_scope, space_scope
from minecake.text.translator import plain
from minecake.v1.sell_pb2 import SellRequest
from tests.harness.proxy import loot_of
from tests.harness.waiting import refused, successes


async def add_modifier(game, scope, modifier):
    async with game.runtimes["admin"].work() as work:
        await store.put(work.tx, scope, modifier)
        work.refresh_snapshot(scope)


async def test_bare_sell_takes_everyday_resources_and_the_rest_only_by_name(game):
    precious = {"miel:legendary": 1, "miel:diabetic": 1, "miel:ingot1": 3}
    everyday = {"miel:common": 10, "glace:rare": 2, "cookie:epic": 1}
    alice = await game.player(holding=everyday | precious)
    assert (await alice.call(SellRequest)).total == "57"
    assert await alice.items() == precious
    await refused("NOTHING_TO_SELL", alice.run("/sell"))
    await alice.run("/vendre gelee ROYALE")
    await alice.run("/sell Honey Ingot 2")
    assert await alice.items() == {"miel:diabetic": 1, "miel:ingot1": 1}
    assert await alice.cookies() == "467"


async def test_a_bad_sale_changes_nothing(game):
    alice = await game.player(holding={"miel:rare": 2})
    await refused("UNKNOWN_ITEM", alice.run("/sell miel:gold"))
    await refused("UNKNOWN_ITEM", alice.call(SellRequest, item="rare"))
    await refused("NOTHING_TO_SELL", alice.run("/sell miel:epic"))
    await refused("INVALID_AMOUNT", alice.run("/sell miel:rare 1.5"))
    await refused("INVALID_AMOUNT", alice.call(SellRequest, item="miel:rare", count=0))
    await refused("INVALID_AMOUNT", alice.call(SellRequest, item="miel:rare", count=-1))
    await refused("MALFORMED", alice.call(SellRequest, count=1))
    assert "1 × Beeswax" in (await refused("NOT_ENOUGH", alice.run("/sell miel:rare 3"))).message
    assert (await alice.items(), await alice.cookies()) == ({"miel:rare": 2}, "0")


async def test_bulk_and_single_sales_pay_the_same_sum_which_is_the_one_shown(game):
    bulk, single = [await game.player(n, rank=4, holding={"miel:common": 64}) for n in "AB"]
    assert plain((await bulk.run("/autosell")).menu.slots[0].lore[0]) == "Price each: ꏢ 1.35"
    assert "Sold for ꏢ 86.4." in await bulk.says("/sell miel:common 64")
    for _ in range(64):
        await single.call(SellRequest, item="miel:common", count=1)
    assert await bulk.cookies() == await single.cookies() == "86.4"


async def test_of_two_sales_at_once_one_succeeds(game):
    alice = await game.player(holding={"miel:common": 64})
    await game.start("economy 2")
    assert len(await successes(*(alice.run("/sell") for _ in range(6)))) == 1
    assert await alice.cookies() == "64"


async def test_near_the_cap_items_stay_unsold(rich_game):
    alice = await rich_game.player(world="miel", holding={"cookies": 10**15 - 3, "miel:common": 5})
    assert "you keep the rest" in await alice.says("/sell")
    await refused("BALANCE_FULL", alice.run("/sell"))
    await alice.run("/autosell on")
    await alice.dig(4)
    assert (await alice.cookies(), await alice.items()) == (str(10**15), {"miel:common": 6})
    assert await rich_game.audit() == []


async def test_timed_multipliers_pay_at_the_swing_and_lasting_ones_at_any_sale(rich_game):
    game, now = rich_game, rich_game.clock.now_ms()
    alice = await game.player(world="miel")
    own = player_scope(await game.holder("Alice"))
    await alice.dig(1, x=9)
    await add_modifier(game, own, Modifier(SALE, Decimal("1.5"), "prestige"))
    await add_modifier(game, own, Modifier(XP, Decimal(2), "pet"))
    await add_modifier(game, SERVER, Modifier(SALE, Decimal(3), "boost", now, now + 600_000))
    await add_modifier(
        game, space_scope("miel"), Modifier(SALE, Decimal(3), "e", now, now + 900_000)
    )
    await add_modifier(game, space_scope("cookie"), Modifier(SALE, Decimal(7), "elsewhere"))

    boosted = await alice.dig(1, x=0)
    assert (loot_of(boosted), boosted.xp) == ({"miel:common": 1, "cookies": 12_000}, [4])
    assert (await alice.call(SellRequest)).total == "3"
    game.clock.skip(600)
    assert loot_of(await alice.dig(1, x=1)) == {"miel:common": 1, "cookies": 3000}
    game.clock.skip(300)
    assert loot_of(await alice.dig(1, x=2)) == {"miel:common": 1}
    assert await alice.cookies() == "18"

    async with game.runtimes["admin"].work() as work:
        await store.remove(work.tx, own, "pet")
        work.refresh_snapshot(own)
    assert (await alice.dig(1, x=3)).xp == [2]


async def test_the_keep_switch_saves_what_the_remaining_ranks_need_from_a_bare_sale(game):
    holding = {"cookie:common": 20_000, "cookie:piece2": 1, "miel:rare": 100, "miel:piece3": 1}
    alice = await game.player(rank=7, holding=holding)
    [switch] = [
        s for s in (await alice.run("/autosell")).menu.slots if "keep" in s.clicks[0].command
    ]
    await alice.run(switch.clicks[0].command)
    assert "You keep" in await alice.says("/sell")
    # Gluctateur takes two of Cookie's piece3, one of them for the cake, and a piece2 is held.
    kept = holding | {"cookie:common": 2 * 7680 - 1792}
    del kept["miel:rare"]
    assert await alice.items() == kept
    assert "keep off" in (await refused("NOTHING_TO_SELL", alice.run("/sell"))).message
    await alice.run("/sell cookie:common 1")
    await alice.run("/autovente garder non")
    await alice.run("/sell")
    assert "cookie:common" not in await alice.items()
