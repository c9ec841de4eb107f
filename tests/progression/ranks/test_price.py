"""Changing how a rank is paid is an edit of one function."""

import dataclasses

import pytest

from minecake.catalogue import build
from minecake.text.translator import plain
from tests.harness.waiting import refused


@pytest.fixture
async def token_game(new_game, monkeypatch):
    """Each rank that has a price also costs 7 Tokens."""
    usual_price = build.rank_price

    def with_tokens(entry, active_worlds):
        bill = usual_price(entry, active_worlds)
        money = {**bill.money, "tokens": 7000} if bill.money else {}
        return dataclasses.replace(bill, money=money)

    monkeypatch.setattr(build, "rank_price", with_tokens)
    return await new_game(("ranks.yml", "name: Miette", "name: Crumb of the Token test"))


async def test_the_payment_follows_it(token_game):
    alice = await token_game.player(holding={"cookies": 2500, "miel:piece1": 1, "tokens": 6})
    await refused("NOT_ENOUGH", alice.run("/rankup"))
    await token_game.give("Alice", "tokens", 4)
    await alice.run("/rankup")
    assert (await alice.balances())["tokens"] == "3"


async def test_the_menu_follows_it(token_game):
    alice = await token_game.player()
    next_rank = (await alice.run("/rang")).menu.slots[1]
    assert any("Tokens" in plain(line) and "7" in line for line in next_rank.lore)


async def test_the_tooltip_follows_it(token_game):
    alice = await token_game.player(holding={"tokens": 6})
    await alice.shown("pickaxe", lambda shown: any("6/7" in plain(line) for line in shown.lore))
