"""The endgame as it stands: its switches, the server's boosts, listings, and who has what."""

from typing import get_args

from minecake import amounts, players
from minecake.admin.v1 import endgame_pb2 as pb
from minecake.game.systems import System, is_on
from minecake.modifiers import store
from minecake.modifiers.rules import BOOST, SERVER
from minecake.refusal import reading
from minecake.runtime.work import Work
from minecake_admin.players.looking import OWNED, PAGE, factor_message


async def get_endgame(work: Work, request: pb.GetEndgameRequest) -> pb.GetEndgameResponse:
    with reading("seller"):
        seller = (await players.find(work.tx, request.seller)).holder if request.seller else None
    listings = await work.tx.fetch(
        f"""
        SELECT id, uuid::text, name, item, count, currency, price, end_ms
        FROM listings JOIN players ON holder = seller
        WHERE id < $1 AND ($2::bigint IS NULL OR seller = $2) ORDER BY id DESC LIMIT {PAGE + 1}
        """,
        request.before or 2**63 - 1,
        seller,
    )
    uptake = await work.tx.fetch(
        "SELECT kind, key, count(*) AS players, avg(level)::float8 AS mean_level"
        f" FROM ({OWNED}) owned GROUP BY kind, key ORDER BY kind, players DESC, key"
    )
    servers = (await store.of_scopes(work.tx, [SERVER]))[SERVER]
    boosts = [m for m in servers if m.source.startswith(BOOST) and m.is_active(work.now_ms)]
    return pb.GetEndgameResponse(
        systems={system: is_on(work.config, system) for system in get_args(System)},
        boosts=map(factor_message, boosts),
        listings=[
            pb.ListingSummary(**{**row, "price": amounts.exact(row["price"])})
            for row in listings[:PAGE]
        ],
        has_more=len(listings) > PAGE,
        uptake=[pb.Uptake(**row) for row in uptake],
    )
