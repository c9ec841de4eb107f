"""The ledger is summed by hour, so that a month's charts do not read millions of entries."""

import time
from collections.abc import Collection
from datetime import datetime

from minecake.base.clock import to_datetime
from minecake.base.time_units import HOUR_MS, start_of_hour
from minecake.infra.database import Connection, lock
from minecake.ledger import assets
from minecake.ledger.book import CORRECTIONS
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork

MAX_DAYS = 30
NOT_EARNED = ("give", "grant", "import", "deposit", *CORRECTIONS)
WITHDRAWAL = "withdrawal"

_LAST_COMMITS_MS = 60_000
"""A transaction that began in an hour has ended this long after the hour does."""
_TIMEOUT_SECONDS = 60

_IN_THE_HOUR = """
    FROM transactions t JOIN entries e ON e.transaction = t.id WHERE t.at >= $2 AND t.at < $3
"""
_FLOWS = f"""
    INSERT INTO hourly_flows (hour_ms, asset, kind, made, spent)
    SELECT $1, asset, kind, sum(greatest(net, 0)), sum(greatest(-net, 0)) FROM (
        SELECT t.kind, e.asset, sum(e.amount) AS net {_IN_THE_HOUR}
            AND NOT t.is_transfer AND starts_with(e.asset, '{assets.currency("")}')
        GROUP BY t.id, e.asset
    ) each_transaction WHERE net <> 0 GROUP BY asset, kind
"""
# What a player takes from gangs' banks is income only once it passes all that they ever put in.
_BEYOND_DEPOSITS = f"""
    SELECT greatest(0, max(taken)) - greatest(0, max(taken) FILTER (WHERE at < $2)) FROM (
        SELECT t.at, sum(e.amount) OVER (ORDER BY t.id) - coalesce((
            SELECT amount FROM rolled_up_deposits d
            WHERE (d.holder, d.asset) = (earned.holder, earned.asset)
        ), 0) AS taken
        FROM entries e JOIN transactions t ON t.id = e.transaction
        WHERE (e.holder, e.asset) = (earned.holder, earned.asset) AND t.at < $3
            AND t.kind IN ('deposit', '{WITHDRAWAL}')
    ) so_far
"""
_REMEMBER_DEPOSITS = f"""
    INSERT INTO rolled_up_deposits (holder, asset, amount)
    SELECT holder, asset, greatest(coalesce(d.amount, 0), most_taken) - taken FROM (
        SELECT holder, asset, max(so_far) AS most_taken, sum(amount) AS taken FROM (
            SELECT holder, asset, amount,
                sum(amount) OVER (PARTITION BY holder, asset ORDER BY t.id) AS so_far
            FROM transactions t JOIN entries e ON e.transaction = t.id
            WHERE t.id = ANY($1) AND t.kind IN ('deposit', '{WITHDRAWAL}')
        ) moves GROUP BY holder, asset
    ) each_account LEFT JOIN rolled_up_deposits d USING (holder, asset)
    ON CONFLICT (holder, asset) DO UPDATE SET amount = excluded.amount
"""
_EARNINGS = f"""
    INSERT INTO hourly_earnings (hour_ms, asset, holder, made, received)
    SELECT $1, asset, holder, made, received FROM (
        SELECT asset, holder, made,
            paid + CASE WHEN has_withdrawn THEN ({_BEYOND_DEPOSITS}) ELSE 0 END AS received
        FROM (
            SELECT e.asset, e.holder, bool_or(t.kind = '{WITHDRAWAL}') AS has_withdrawn,
                coalesce(sum(e.amount) FILTER (WHERE NOT t.is_transfer), 0) AS made,
                coalesce(sum(e.amount) FILTER (WHERE t.is_transfer AND t.kind <> '{WITHDRAWAL}'), 0)
                    AS paid
            {_IN_THE_HOUR} AND e.amount > 0 AND t.kind NOT IN {NOT_EARNED}
                AND e.asset LIKE ANY(
                    '{{{assets.currency("%")}, {assets.BLOCKS}, {assets.found("%")}}}')
                AND ($4::bigint[] IS NULL OR e.holder = ANY($4))
                AND NOT EXISTS (
                    SELECT FROM reversals r WHERE (r.transaction, r.holder) = (t.id, e.holder))
            GROUP BY e.asset, e.holder
        ) earned OFFSET 0  -- so that the withdrawals are summed once
    ) income WHERE made + received > 0
"""


async def hold(tx: Connection) -> None:
    """Keep anyone else from summing until this transaction ends."""
    await lock(tx, "sums")


async def count_earnings_again(tx: Connection, at_ms: int, holders: Collection[int]) -> None:
    """Sum again what these holders earned in the hour of an instant. Call `hold` first."""
    hour_ms = start_of_hour(at_ms)
    forget = "DELETE FROM hourly_earnings WHERE hour_ms = $1 AND holder = ANY($2)"
    await tx.execute(forget, hour_ms, holders)
    await tx.execute(_EARNINGS, *_hour(hour_ms), holders, timeout=_TIMEOUT_SECONDS)


async def final_until_ms(connection: Connection) -> int:
    """Return the instant before which every hour is summed for good."""
    return int(await connection.fetchval("SELECT until_ms FROM summed_hours"))


async def remember_deposits(tx: Connection, transactions: Collection[int]) -> None:
    """Keep what these transactions leave in shared banks, before they are rolled up."""
    await tx.execute(_REMEMBER_DEPOSITS, transactions, timeout=_TIMEOUT_SECONDS)


async def catch_up(runtime: Runtime, seconds: float = float("inf")) -> None:
    """Sum each hour up to the present one, which is taken as it stands. Stop after `seconds`."""
    deadline = time.monotonic() + seconds
    since_ms = 0
    while since_ms >= 0 and time.monotonic() < deadline:
        async with runtime.work() as work:
            since_ms = await _sum_next_hour(work, since_ms)


async def _sum_next_hour(work: UnitOfWork, since_ms: int) -> int:
    """Sum the next hour that has a transaction. Return its end, or -1 if there is none."""
    tx = work.tx
    await hold(tx)
    since_ms = max(since_ms, await final_until_ms(tx))
    first = await tx.fetchval(
        "SELECT min(at) FROM transactions WHERE at >= $1", to_datetime(since_ms)
    )
    if first is None:
        return -1
    hour_ms = start_of_hour(int(first.timestamp()) * 1000)
    end_ms = hour_ms + HOUR_MS
    forgotten_ms = work.now_ms - (MAX_DAYS + 1) * 24 * HOUR_MS
    for table in ("hourly_flows", "hourly_earnings"):
        forget = f"DELETE FROM {table} WHERE hour_ms = $1 OR hour_ms < $2"
        await tx.execute(forget, hour_ms, forgotten_ms, timeout=_TIMEOUT_SECONDS)
    if hour_ms >= forgotten_ms:
        await tx.execute(_FLOWS, *_hour(hour_ms), timeout=_TIMEOUT_SECONDS)
        await tx.execute(_EARNINGS, *_hour(hour_ms), None, timeout=_TIMEOUT_SECONDS)
    if end_ms + _LAST_COMMITS_MS <= work.now_ms:
        await tx.execute("UPDATE summed_hours SET until_ms = $1", end_ms)
    return end_ms


def _hour(start_ms: int) -> tuple[int, datetime, datetime]:
    return start_ms, to_datetime(start_ms), to_datetime(start_ms + HOUR_MS)


async def start(runtime: Runtime) -> None:
    async def sum_hours() -> None:
        await catch_up(runtime)

    runtime.every(600, sum_hours)
