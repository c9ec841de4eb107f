"""SocialService's one read. The social service makes its changes."""

from minecake import calendar
from minecake.admin.v1 import social_pb2 as pb
from minecake.game.lookup import fold
from minecake.game.systems import is_on
from minecake.game.together import AirdropsSettings, KothSettings
from minecake.players import name_key
from minecake.runtime.routes import write_route
from minecake.runtime.work import Work
from minecake_admin.players.looking import PAGE


async def get_social(work: Work, request: pb.GetSocialRequest) -> pb.GetSocialResponse:
    typed, tx, now_ms = request.query.strip()[:64], work.tx, work.now_ms
    typed = typed if typed.isprintable() else "\n"
    koth = await tx.fetchrow(
        "SELECT end_ms, tag AS gang FROM koth_rounds LEFT JOIN gangs ON holder = gang"
        " WHERE NOT is_over"
    )
    airdrop = await tx.fetchrow(
        "SELECT max(end_ms) AS end_ms, count(*) AS crates FROM airdrop_crates WHERE end_ms > $1",
        now_ms,
    )
    response = pb.GetSocialResponse(
        gangs=await gangs(work, typed, PAGE),
        mines=await _mines(work, typed),
        koth=pb.Round(**dict(koth or ())),
        airdrop=pb.Round(**dict(airdrop or ())),
    )
    if is_on(work.config, "koth"):
        _, response.koth.next_ms = calendar.starts_around(
            work.config[KothSettings].schedule, now_ms
        )
    if is_on(work.config, "airdrops"):
        schedule = work.config[AirdropsSettings].schedule
        _, response.airdrop.next_ms = calendar.starts_around(schedule, now_ms)
    periods = calendar.seasons(work.config, now_ms) if is_on(work.config, "seasons") else {}
    for key, (_, start_ms, end_ms, shop_end_ms) in sorted(periods.items(), key=lambda p: p[1][1]):
        response.seasons.add(key=key, start_ms=start_ms, end_ms=end_ms, shop_end_ms=shop_end_ms)
    return response


async def gangs(work: Work, typed: str, limit: int) -> list[pb.GangSummary]:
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
    banks, found = await work.ledger.holdings_of_each([row["holder"] for row in rows]), []
    for row in map(dict, rows):
        bank = banks[row.pop("holder")]
        found.append(pb.GangSummary(**row, bank=bank.balances(bank.of_kind("currency"))))
    return found


async def _mines(work: Work, typed: str) -> list[pb.MineSummary]:
    rows = await work.tx.fetch(
        f"""
        SELECT uuid::text, name, level, m.world, trim_scale(tax)::text AS tax, is_open AS open, (
            SELECT count(*) FROM whereabouts w JOIN sessions s ON s.id = w.session
            WHERE mine = m.owner
        ) AS miners
        FROM mines m JOIN players p ON p.holder = m.owner WHERE strpos(name_key, $1) > 0
        ORDER BY miners DESC, level DESC, owner LIMIT {PAGE}
        """,
        name_key(typed),
    )
    return [pb.MineSummary(**row) for row in rows]


ROUTES = [write_route(pb.GetSocialRequest, get_social)]
