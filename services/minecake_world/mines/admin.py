"""Operators search the private mines."""

from pathlib import Path

from minecake.admin.v1.social_pb2 import GetSocialRequest, GetSocialResponse
from minecake.base.phrases import Phrase
from minecake.players.reading import Player, name_key
from minecake.runtime.cards import Card
from minecake.runtime.operator_lists import PAGE, rows_before, search_text, searchable
from minecake.runtime.operator_views import FOUNDED, Erasure, ReportPart, counted
from minecake.runtime.unit_of_work import UnitOfWork


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    rows = await work.tx.fetch(
        f"""
        SELECT uuid::text, name, level, m.world, trim_scale(tax)::text AS tax, is_open AS open, (
            SELECT count(*) FROM whereabouts w JOIN sessions s ON s.id = w.session
            WHERE mine = m.owner
        ) AS miners
        FROM mines m JOIN players p ON p.holder = m.owner
        WHERE strpos({searchable("name_key")}, {searchable("$1::text")}) > 0
        ORDER BY miners DESC, level DESC, owner LIMIT {PAGE + 1} OFFSET $2
        """,
        name_key(search_text(request.query)),
        rows_before(request.page),
    )
    for row in rows[:PAGE]:
        response.mines.add(**row)
    response.has_more_mines = len(rows) > PAGE


async def _foretell(work: UnitOfWork, player: Player) -> list[Phrase]:
    level = await work.tx.fetchval("SELECT level FROM mines WHERE owner = $1", player.holder)
    return [Phrase("erasure.mine", level=level)] if level else []


_CARD = Card("social", Path(__file__).with_name("card.html"), row=3)

VIEWS = [
    _CARD,
    Erasure(foretell=_foretell),
    ReportPart(GetSocialRequest, _report),
    counted(FOUNDED, "SELECT count(*) FROM mines", "mines"),
]
