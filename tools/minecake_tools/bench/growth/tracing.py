"""Time traces and a rollback through the admin API, in a ledger of weeks of simulated play."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import asyncpg

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.admin.v1.books_pb2 import AuditRequest
from minecake.base.clock import Clock, to_datetime
from minecake.base.time_units import DAY_MS, HOUR_MS
from minecake.ledger.assets import COOKIES
from minecake_tools.bench.growth import copies, sample
from minecake_tools.client.api import Api
from minecake_tools.load.scratch import scratch_stack
from minecake_tools.stack import direct
from minecake_tools.stack.local import Shape

HOURS_A_DAY = 3
FRIENDS = 6
HOPS = 3
"""A cheater pays FRIENDS players, who each pay as many more, up to this many hands."""
_RUNS = 5
_LOOT = 10**14

_PLAYERS = """
    INSERT INTO players (holder, uuid, name, name_key, locale, first_joined_at, last_joined_at)
    SELECT id, key::uuid, 'p' || id, 'p' || id, 'fr', now(), now() FROM holders
    WHERE kind = 'player' ON CONFLICT DO NOTHING
"""
_POST = f"""
    WITH t AS (
        INSERT INTO transactions (id, kind, at, is_transfer) OVERRIDING SYSTEM VALUE
        VALUES ($1, $2, $3, $2 = 'pay')
    ), e AS (
        INSERT INTO entries (holder, transaction, asset, amount)
        SELECT unnest($4::bigint[]), $1, '{COOKIES}', unnest($5::bigint[]) RETURNING holder, amount
    )
    UPDATE balances b SET amount = b.amount + e.amount FROM e
    WHERE (b.holder, asset) = (e.holder, '{COOKIES}')
"""


@dataclass(frozen=True)
class Timing:
    accounts: int
    is_cut_short: bool
    slowest_s: float


@dataclass(frozen=True)
class Report:
    entries: int
    timings: dict[str, Timing]
    clean: bool


async def measure(players: int, days: int, progress: Callable[[str], None]) -> Report:
    today_ms = Clock().now_ms() // DAY_MS * DAY_MS
    first_ms, last_ms = today_ms - days * DAY_MS, today_ms - DAY_MS
    async with scratch_stack(sample.config(0), Shape()) as stack:
        progress("Playing the sample…")
        await sample.play_an_hour(stack)
        await asyncio.gather(*(child.stop() for child in stack.services.values()))
        async with (
            direct.connected(stack.environment) as runtime,
            runtime.database.dedicated() as bulk,
        ):
            progress(f"Writing {days} days…")
            await _write_days(bulk, players, range(first_ms, today_ms, DAY_MS))
            everyone = await bulk.fetch("SELECT holder, uuid::text FROM players ORDER BY md5(name)")
            honest, early, late, *others = everyone
            await _launder(bulk, first_ms, early[0], [one[0] for one in others[::2]])
            payment = await _launder(bulk, last_ms, late[0], [one[0] for one in others[1::2]])
            entries = await bulk.fetchval("SELECT count(*) FROM entries")
        await asyncio.gather(*(child.start() for child in stack.services.values()))

        first, last = (to_datetime(at_ms).isoformat() for at_ms in (first_ms, last_ms))
        traces = {
            "an honest player's last day": pb.TraceRequest(player=honest[1], since=last),
            "all of an honest player's days": pb.TraceRequest(player=honest[1], since=first),
            "one of a cheater's payments": pb.TraceRequest(transaction=payment),
            "a cheater, since the last day": pb.TraceRequest(player=late[1], since=last),
            "a cheater, since the first day": pb.TraceRequest(player=early[1], since=first),
        }
        async with Api(stack.addresses.console, stack.secrets.admin_key) as admin:
            timings = {name: await _time_trace(admin, request) for name, request in traces.items()}
            done, seconds = await _timed(admin, pb.RollBackRequest(player=late[1], since=last))
            timings["rolling back that last day"] = Timing(len(done.plan.outcomes), False, seconds)
            return Report(entries, timings, (await admin.call(AuditRequest())).clean)


async def _write_days(bulk: asyncpg.Connection, players: int, days: range) -> None:
    await copies.prepare(bulk, players, HOURS_A_DAY)
    for day_ms in days:
        await copies.write_day(bulk, day_ms)
    await bulk.execute(_PLAYERS)
    await bulk.execute("SELECT setval('transactions_id_seq', $1)", copies.first_id(days.stop))
    await bulk.execute("UPDATE summed_hours SET until_ms = $1", days.stop)
    await bulk.execute("VACUUM ANALYZE")


async def _launder(bulk: asyncpg.Connection, day_ms: int, cheater: int, others: list[int]) -> int:
    """Have a fortune change hands as a day's first hour ends, and return its first payment."""
    at = to_datetime(day_ms + HOUR_MS - 1)
    ids = itertools.count(first := copies.first_id(day_ms + HOUR_MS) - 100_000)
    await bulk.execute(_POST, next(ids), "give", at, [cheater], [_LOOT])
    friends = iter(others)
    hands, share = [cheater], _LOOT
    for _ in range(HOPS):
        share //= FRIENDS + 1
        pairs = [(payer, payee) for payer in hands for payee in itertools.islice(friends, FRIENDS)]
        for pair in pairs:
            await bulk.execute(_POST, next(ids), "pay", at, pair, [-share, share])
        hands = [payee for _, payee in pairs]
    return first + 1


async def _time_trace(admin: Api, request: pb.TraceRequest) -> Timing:
    runs = [await _timed(admin, request) for _ in range(_RUNS)]
    trace = runs[0][0]
    return Timing(len(trace.accounts), trace.is_cut_short, max(seconds for _, seconds in runs))


async def _timed(admin: Api, request: pb.TraceRequest | pb.RollBackRequest) -> tuple[Any, float]:
    began = time.perf_counter()
    answer = await admin.call(request)
    return answer, round(time.perf_counter() - began, 3)
