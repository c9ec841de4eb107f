"""Operators search and export the gangs."""

from decimal import Decimal
from pathlib import Path

from minecake.admin.v1.players_pb2 import ShowPlayerResponse
from minecake.admin.v1.social_pb2 import (
    DisbandGangRequest,
    GangSummary,
    GetSocialRequest,
    GetSocialResponse,
    HandOverGangRequest,
    RenameGangRequest,
)
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.players.sanctions import is_frozen
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_lists import PAGE, rows_before, search_text
from minecake.runtime.operator_views import (
    FOUNDED,
    CsvTable,
    PlayerReportPart,
    ReportPart,
    Row,
    Table,
    counted,
)
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.gangs.rules import key_of


async def _search(work: UnitOfWork, typed: str, limit: int, skip: int = 0) -> list[GangSummary]:
    rows = await work.tx.fetch(
        f"""
        SELECT holder AS id, name, tag, level, koth_wins, members, member_uuids,
            {is_frozen("holder")} AS bank_is_frozen
        FROM (
            SELECT holder, name, tag, level, koth_wins, leader FROM gangs
            WHERE strpos(name_key, $1) > 0 OR strpos(tag_key, $1) > 0
            ORDER BY level DESC, koth_wins DESC, holder LIMIT $2 OFFSET $3
        ) g, LATERAL (
            SELECT array_agg(name) AS members, array_agg(uuid::text) AS member_uuids FROM (
                SELECT p.name, p.uuid FROM gang_members m JOIN players p USING (holder)
                WHERE m.gang = g.holder ORDER BY p.holder <> g.leader, p.name, p.holder
            ) leader_first
        ) listed
        ORDER BY level DESC, koth_wins DESC, id
        """,
        key_of(typed),
        limit,
        skip,
    )
    found = [GangSummary(**row) for row in rows]
    banks = await work.ledger.holdings_of_each([gang.id for gang in found])
    for gang in found:
        gang.bank.update(banks[gang.id].balances(banks[gang.id].of_kind("currency")))
    return found


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    found = await _search(work, search_text(request.query), PAGE + 1, rows_before(request.page))
    response.gangs.extend(found[:PAGE])
    response.has_more_gangs = len(found) > PAGE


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
        Action("rename", RenameGangRequest, ["gang_id", "name", "tag"]),
        Action("hand-over", HandOverGangRequest, ["gang_id", "player"], "handed-over"),
        Action("disband", DisbandGangRequest, ["gang_id"], "disbanded"),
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
