import pytest

from minecake.v1.sell_pb2 import SellRequest
from tests.harness.configs import switched_on
from tests.harness.deeds import counted, told


@pytest.fixture
async def game(new_game):
    return await new_game(switched_on("advice"))


async def test_a_sale_of_what_the_next_rank_needs_is_stopped_once_in_a_visit(game):
    alice = await game.player(holding={"miel:common": 400, "miel:rare": 3, "miel:epic": 1})
    assert "Sold" in await alice.says("/sell common 16")
    assert "Sold" in await alice.says("/sell epic")
    warning = await alice.says("/sell common 10")
    assert "Biscuit needs what you were about to sell (10 × Honey Drop)" in warning
    assert (await alice.items())["miel:common"] == 384
    assert "Sold" in await alice.says("/sell common 10")
    assert "3 × Beeswax" in await alice.says("/sell")

    alice = await game.player()
    assert "Nothing was sold" in await alice.says("/sell")
    assert (await alice.call(SellRequest, item="miel:rare")).total == "18"


async def test_autosell_warns_unless_it_keeps_what_is_needed(game):
    alice = await game.player()
    assert "Careful" not in await alice.says("/autosell epic on")
    said = await alice.says("/autosell on")
    assert "(Honey Drop, Beeswax)" in said
    assert "/autosell keep on" in said
    await alice.run("/autosell off")
    await alice.run("/autosell keep on")
    assert "Careful" not in await alice.says("/autosell on")


async def test_a_player_is_told_once_when_the_whole_price_is_there(game):
    await game.start("progression 2")
    alice = await game.player(holding={"cookies": 2500})
    bob = await game.player("Bob", holding={"cookies": 2500, "miel:piece1": 1})
    await told(bob, "You have enough to become Biscuit! Type /rankup")
    await game.run_jobs("progression", "progression 2")
    await game.catch_up(bob)
    assert [sum("enough" in line for line in one.notices()) for one in (alice, bob)] == [0, 1]


async def test_a_newcomers_first_sale_goes_through_however_soon_it_comes(new_game):
    game = await new_game(switched_on("advice"), switched_on("tutorial"))
    alice = await game.player(holding={"miel:common": 2})
    await counted(game)
    await game.sql("DELETE FROM tutorials")  # as if her join were still in the inbox
    assert "Sold" in await alice.says("/sell common 1")
    await counted(game)
    assert "Careful" in await alice.says("/sell")
