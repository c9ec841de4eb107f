"""The economy's report shows the money made and spent, and who made most."""

from minecake.admin.v1 import books_pb2 as pb
from minecake.base import amounts
from minecake.base.refusal import Reason, Refused
from minecake.base.time_units import HOUR_MS
from minecake.ledger import assets
from minecake.runtime.core import Runtime
from minecake_admin.books import sums, suspects
from minecake_admin.books.sums import MAX_DAYS
from minecake_admin.choices import one_of

EARNERS = 20
_TIMEOUT_SECONDS = 60


async def get_economy(runtime: Runtime, request: pb.GetEconomyRequest) -> pb.GetEconomyResponse:
    if request.days > MAX_DAYS:
        key = "operator.out-of-range"
        raise Refused(Reason.REASON_BAD_USAGE, key, lowest=1, highest=MAX_DAYS).about("days")
    await sums.catch_up(runtime, seconds=3)
    async with runtime.work() as work:
        asset = assets.currency(
            one_of(request.currency or "cookies", work.game.currencies, "currency")
        )
        count, period_ms = (request.days, 24 * HOUR_MS) if request.days > 1 else (24, HOUR_MS)
        since_ms = (work.now_ms // period_ms - count + 1) * period_ms
        flows = await work.tx.fetch(
            "SELECT hour_ms / $3 * $3, kind, sum(made), sum(spent) FROM hourly_flows"
            " WHERE asset = $1 AND hour_ms >= $2 GROUP BY 1, 2 ORDER BY 1, 2",
            asset,
            since_ms,
            period_ms,
        )
        earners = await work.tx.fetch(
            f"""
            SELECT uuid::text, name, rank, made, received FROM (
                SELECT holder, sum(made) AS made, sum(received) AS received FROM hourly_earnings
                WHERE asset = $1 AND hour_ms >= $2 GROUP BY holder
            ) earned JOIN players USING (holder)
            ORDER BY made + received DESC, holder LIMIT {EARNERS}
            """,
            asset,
            since_ms,
            timeout=_TIMEOUT_SECONDS,
        )
        response = pb.GetEconomyResponse(
            periods_ms=range(since_ms, since_ms + count * period_ms, period_ms),
            suspects=await suspects.since(work, since_ms),
        )
    for start_ms, kind, made, spent in flows:
        made, spent = amounts.exact(int(made)), amounts.exact(int(spent))
        response.flows.add(period_ms=start_ms, source=kind, made=made, spent=spent)
    for uuid, name, rank, made, received in earners:
        made, received = amounts.exact(int(made)), amounts.exact(int(received))
        number = work.game.rank(rank).number
        response.earners.add(uuid=uuid, name=name, rank=number, made=made, received=received)
    return response
