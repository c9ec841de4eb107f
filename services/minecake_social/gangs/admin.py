"""Operators search and export the gangs."""

from decimal import Decimal
from pathlib import Path

from minecake.admin.v1.players_pb2 import ShowPlayerResponse
from minecake.admin.v1.social_pb2 import (
    DisbandGangRequest,
    GangSummary,
    GetSocialRequest,
    GetSocialResponse,
    RenameGangRequest,
)
from minecake.catalogue.lookup import fold
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import (
    FOUNDED,
    PAGE,
    CsvTable,
    PlayerReportPart,
    ReportPart,
    Row,
    Table,
    counted,
    search_text,
)
from minecake.runtime.unit_of_work import UnitOfWork


async def _search(work: UnitOfWork, typed: str, limit: int) -> list[GangSummary]:
    rows = await work.tx.fetch(
        """
        SELECT holder, name, tag, level, koth_wins, ARRAY(
            SELECT p.name FROM gang_members m JOIN players p USING (holder)
            WHERE m.gang = g.holder ORDER BY p.holder <> g.leader, p.name
        ) AS members
        FROM gangs g WHERE strpos(name_key, $1) > 0 OR strpos(tag_key, $1) > 0
        ORDER BY level DESC, koth_wins DESC, holder LIMIT $2
        """,
        fold(typed).replace(" ", ""),
        limit,
    )
    banks = await work.ledger.holdings_of_each([row["holder"] for row in rows])
    found = []
    for row in map(dict, rows):
        bank = banks[row.pop("holder")]
        found.append(GangSummary(**row, bank=bank.balances(bank.of_kind("currency"))))
    return found


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    response.gangs.extend(await _search(work, search_text(request.query), PAGE))


async def _report_player(
    work: UnitOfWork, player: Player, holdings: Holdings, response: ShowPlayerResponse
) -> None:
    response.gang = player.team_tag


async def _table(work: UnitOfWork, most_rows: int) -> Table:
    currencies = list(work.game.currencies)

    def row(gang: GangSummary) -> Row:
        bank = (Decimal(gang.bank.get(currency, 0)) for currency in currencies)
        return gang.tag, gang.name, gang.level, gang.koth_wins, ", ".join(gang.members), *bank

    headings = "tag", "name", "level", "koth wins", "members", *currencies
    return headings, map(row, await _search(work, "", most_rows))


_CARD = Card(
    "social",
    Path(__file__).with_name("card.html"),
    [
        Action("rename", RenameGangRequest, ["gang", "name", "tag"]),
        Action("disband", DisbandGangRequest, ["gang"], "disbanded"),
    ],
    row=2,
)

VIEWS = [
    _CARD,
    ReportPart(GetSocialRequest, _report),
    PlayerReportPart(_report_player),
    CsvTable("gangs", _table),
    counted(FOUNDED, "SELECT count(*) FROM gangs", "gangs"),
]
