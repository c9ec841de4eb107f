from minecake.v1.wallet_pb2 import GetHistoryRequest
from tests.harness.waiting import refused


async def test_a_history_has_ones_own_transactions_newest_first(rich_game):
    game = rich_game
    game.clock.skip_to("2040-01-01T12:05:00Z")
    alice, bob = await game.player(world="miel"), await game.player("Bob")
    assert "nothing" in await alice.says("/history")
    await alice.dig(20)
    await alice.run("/sell miel:common 5")
    await alice.dig(10, x=1)
    await alice.run("/pay Bob 1,5")
    game.clock.skip(120)
    assert (await alice.says("/historique")).splitlines()[1:] == [
        "2 min ago Payment (Bob) -ꏢ 1.5",
        "2 min ago Sale +ꏢ 5, -5 × Honey Drop",
        "7 min ago An hour of mining +30 × Honey Drop",
    ]
    [paid] = (await bob.call(GetHistoryRequest)).lines
    assert (paid.kind, paid.other, paid.currencies) == ("pay", "Alice", {"cookies": "1.5"})


async def test_a_history_has_ten_lines_a_page(rich_game):
    rich_game.clock.skip_to("2040-01-01T12:05:00Z")
    alice = await rich_game.player(world="miel")
    await alice.dig(30)
    for _ in range(10):
        await alice.run("/sell miel:common 1")
    assert (await alice.says("/history")).endswith("More: /history 2")
    last = await alice.call(GetHistoryRequest, page=2)
    assert ([dict(line.items) for line in last.lines], last.has_more) == (
        [{"miel:common": 30}],
        False,
    )


async def test_a_page_that_is_out_of_range_is_refused(game):
    alice = await game.player()
    await refused("INVALID_AMOUNT", alice.run("/history 0"))
    await refused("TOO_LARGE", alice.run("/history 1M"))
