import pytest

from minecake.ledger import assets
from minecake.ledger.assets import COOKIES, Move
from minecake.ledger.errors import OverCap, Shortfall
from tests.harness.waiting import refused


async def post(game, *moves):
    async with game.runtimes["admin"].work() as work:
        return await work.ledger.post("test", moves)


async def open_account(game, kind, key):
    async with game.runtimes["admin"].work() as work:
        return await work.ledger.holder(kind, key)


async def test_a_unique_item_has_one_owner_at_a_time(game):
    gang, escrow = await open_account(game, "gang", "g"), await open_account(game, "escrow", "e")
    sword = assets.unique("sword-1")
    await post(game, Move(gang, sword, 1))
    for holder in (gang, escrow):
        with pytest.raises(OverCap):
            await post(game, Move(holder, sword, 1))
    after = await post(game, Move(escrow, sword, 1), Move(gang, sword, -1))
    assert (after[gang][sword], after[escrow][sword]) == (0, 1)


async def test_a_transaction_is_all_or_nothing(game):
    gang = await open_account(game, "gang", "g")
    with pytest.raises(Shortfall) as raised:
        await post(game, Move(gang, assets.item("cake"), 1), Move(gang, COOKIES, -5))
    assert raised.value.missing == {COOKIES: 5}
    assert await game.sql("SELECT 1 FROM balances UNION ALL SELECT 1 FROM entries") == []


async def test_a_frozen_account_is_still_paid_for_its_mining_but_moves_nothing(rich_game):
    alice = await rich_game.player(world="miel", holding={"cookies": 5})
    bob = await rich_game.player("Bob", holding={"cookies": 5})
    async with rich_game.runtimes["admin"].work() as work:
        await work.ledger.set_frozen(await rich_game.holder("Alice"), frozen=True)
    await alice.dig(2)
    for player, line in ((alice, "/sell"), (alice, "/pay Bob 1"), (bob, "/pay Alice 1")):
        await refused("FROZEN", player.run(line))
    assert await alice.items() == {"miel:common": 2}


async def test_the_audit_finds_a_changed_balance_and_an_unbalanced_payment(game):
    game.expect("its entries add up to 1", "(pay) made 1")
    alice = await game.player(holding={"cookies": 10, "cake": 1})
    await game.player("Bob")
    await alice.run("/pay Bob 4")
    assert await game.audit() == []

    await game.sql("DELETE FROM balances WHERE asset = 'item/cake'")
    for table in ("balances", "entries"):
        await game.sql(f"UPDATE {table} SET amount = 4001 WHERE amount = 4000")
    missing, unbalanced = await game.audit()
    assert missing.endswith("has 0 of item/cake, but its entries add up to 1")
    assert unbalanced.endswith("(pay) made 1 of currency/cookies")
