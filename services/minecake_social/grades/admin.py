"""Operators see who has each grade, and until when."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1.players_pb2 import ShowPlayerResponse
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.runtime.cards import Card
from minecake.runtime.operator_views import Measure, PlayerReportPart, Readings
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.grades import holding, rules
from minecake_social.grades.settings import GradesSettings

_HOLDERS = Gauge("minecake_grades", "Players who were given a grade, and still have it", ["grade"])


async def _holders(work: UnitOfWork) -> dict[str, int]:
    rows = await work.tx.fetch("SELECT key, count(*) FROM grades GROUP BY key")
    counts = {row[0]: row[1] for row in rows}
    return {key: counts.get(key, 0) for key in work.config[GradesSettings].grades}


async def _measure(work: UnitOfWork) -> Readings:
    return {(key,): count for key, count in (await _holders(work)).items()}


async def _report(
    work: UnitOfWork, player: Player, holdings: Holdings, response: ShowPlayerResponse
) -> None:
    for key, end_ms in (await holding.ends_of(work.tx, player.holder)).items():
        response.grades[key] = 0 if rules.is_for_good(end_ms - work.now_ms) else end_ms


async def _grades(work: UnitOfWork) -> dict[str, object]:
    return {"grades": work.config[GradesSettings].grades}


async def _grades_and_holders(work: UnitOfWork) -> dict[str, object]:
    return await _grades(work) | {"holders": await _holders(work)}


VIEWS = [
    Card("orders", Path(__file__).with_name("card.html"), values=_grades_and_holders, column=2),
    Card("player", Path(__file__).with_name("player.html"), values=_grades),
    Measure(_HOLDERS, _measure),
    PlayerReportPart(_report),
]
