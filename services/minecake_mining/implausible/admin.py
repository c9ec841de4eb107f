"""Operators see a player's counts."""

from pathlib import Path

from minecake.admin.v1.players_pb2 import ShowPlayerResponse
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.runtime.cards import Card
from minecake.runtime.operator_views import PlayerReportPart
from minecake.runtime.unit_of_work import UnitOfWork


async def _report(
    work: UnitOfWork, player: Player, _: Holdings, response: ShowPlayerResponse
) -> None:
    for row in await work.tx.fetch(
        "SELECT kind, swings, (extract(epoch FROM last_at) * 1000)::bigint AS last_ms"
        " FROM implausible_swings WHERE holder = $1 ORDER BY swings DESC, kind",
        player.holder,
    ):
        response.implausible_swings.add(**row)


VIEWS = [Card("player", Path(__file__).with_name("card.html")), PlayerReportPart(_report)]
