from minecake.v1.top_pb2 import GetTopRequest
from tests.harness.waiting import refused


async def test_a_top_list_has_ten_players_a_page_and_ones_own_place(rich_game):
    game = rich_game
    players = [await game.player(f"P{n}", holding={"cookies": n + 0.5}) for n in range(12)]
    miner = await game.player("<red>Miner", rank=8, world="miel")
    await miner.dig(4)
    await game.sql("UPDATE players SET (prestige, ascension) = (2, 1) WHERE name = 'P3'")

    lines = (await players[0].says("/top")).splitlines()
    assert lines[:3] == ["Top list: Cookies", "1. P11 ꏢ 11.5", "2. P10 ꏢ 10.5"]
    assert lines[10:] == ["10. P2 ꏢ 2.5", "12. P0 ꏢ 0.5"]
    assert (await miner.says("/top cookies 2")).splitlines()[1:] == ["11. P1 ꏢ 1.5", lines[-1]]
    for typed, first in (
        ("blocs", "<red>Miner 60"),
        ("level", "<red>Miner 2"),
        ("prestige", "P3 12"),
    ):
        assert (await miner.says(f"/classement {typed}")).splitlines()[1:] == [f"1. {first}"]
    assert "nobody" in await miner.says("/top 3")
    assert "blocks, level" in (await refused("BAD_USAGE", miner.run("/top luck"))).message
    await refused("INVALID_AMOUNT", miner.run("/top 0"))

    await game.give("P0", "cookies", 100)
    game.clock.skip(10)
    first = (await game.proxy.api.call(GetTopRequest())).entries[0]
    assert (first.name, first.score, first.uuid) == ("P0", "100.5", players[0].joined.profile.uuid)
