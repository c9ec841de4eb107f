"""Operators search the private mines."""

from pathlib import Path

from minecake.admin.v1.social_pb2 import GetSocialRequest, GetSocialResponse
from minecake.players.reading import name_key
from minecake.runtime.cards import Card
from minecake.runtime.operator_views import FOUNDED, PAGE, ReportPart, counted, search_text
from minecake.runtime.unit_of_work import UnitOfWork


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    rows = await work.tx.fetch(
        f"""
        SELECT uuid::text, name, level, m.world, trim_scale(tax)::text AS tax, is_open AS open, (
            SELECT count(*) FROM whereabouts w JOIN sessions s ON s.id = w.session
            WHERE mine = m.owner
        ) AS miners
        FROM mines m JOIN players p ON p.holder = m.owner WHERE strpos(name_key, $1) > 0
        ORDER BY miners DESC, level DESC, owner LIMIT {PAGE}
        """,
        name_key(search_text(request.query)),
    )
    for row in rows:
        response.mines.add(**row)


_CARD = Card("social", Path(__file__).with_name("card.html"), row=3)

VIEWS = [
    _CARD,
    ReportPart(GetSocialRequest, _report),
    counted(FOUNDED, "SELECT count(*) FROM mines", "mines"),
]
