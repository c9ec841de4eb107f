import csv
import io

import pytest

from minecake.admin.v1 import books_pb2 as books
from minecake.admin.v1.players_pb2 import GiveRequest
from tests.harness import configs


async def economy(game, **fields):
    return await game.admin.call(books.GetEconomyRequest(**fields))


@pytest.fixture
async def game(new_game):
    """One player has mined twenty Legendaries. An hour later, another has paid a third."""
    game = await new_game(configs.rates(legendary="99.99999999"))
    game.clock.skip_to("2031-03-01T10:05:00Z")
    lucky = await game.player("=Lucky", world="miel")
    await lucky.run("/autosell legendary on")
    await lucky.dig(20)
    assert await lucky.cookies() == "5000"

    assert not (await economy(game)).suspects  # in a world made of them, that is no luck
    await game.apply()
    game.clock.skip(3600)
    whale = await game.player("Whale", holding={"cookies": "2M", "miel:piece1": 1})
    await game.player("Mule")
    await whale.run("/rankup")
    await whale.run("/pay Mule 1M")
    return game


async def test_the_economy_adds_up_by_hour_and_by_earner(game):
    report = await economy(game)
    flows = [
        (list(report.periods_ms).index(f.period_ms), f.source, f.made, f.spent)
        for f in report.flows
    ]
    assert flows == [
        (22, "mining", "5000", "0"),
        (23, "give", "2000000", "0"),
        (23, "rankup", "0", "2500"),
    ]
    assert [(e.name, e.made, e.received) for e in report.earners] == [
        ("Mule", "0", "1000000"),
        ("=Lucky", "5000", "0"),
    ]
    game.clock.skip(2 * 24 * 3600)
    assert len((await economy(game)).flows) == 0
    assert len((await economy(game, days=7)).flows) == 3


async def test_those_far_beyond_their_rank_are_suspects(game):
    suspects = [(s.name, s.what, s.got) for s in (await economy(game)).suspects]
    assert suspects == [("=Lucky", "miel:legendary", 20), ("Mule", "cookies", 1e6)]


async def test_no_exported_cell_reads_as_a_formula(game):
    await game.admin.call(GiveRequest(player="Mule", asset="cookies", amount="1", note="@SUM(A1)"))
    for table in ("flows", "earners", "suspects", "log", "history"):
        request = books.ExportCsvRequest(table=table, days=7, player="Mule")
        text = (await game.admin.call(request)).csv.decode("utf-8-sig")
        cells = [cell for row in list(csv.reader(io.StringIO(text)))[1:] for cell in row]
        assert cells, table
        assert not [cell for cell in cells if cell.startswith(("=", "@"))]
