"""Days are written in bulk, and after each one the real jobs of the admin service run."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import asyncpg
import psutil

from minecake.base.clock import Clock
from minecake.base.time_units import DAY_MS
from minecake.ledger.audit import audit
from minecake.runtime.core import Runtime
from minecake_admin.books import sums
from minecake_admin.retention import ledger, records
from minecake_tools.bench.growth import copies, sample
from minecake_tools.load.scratch import scratch_stack
from minecake_tools.stack import direct
from minecake_tools.stack.local import LocalStack, Shape

_FIRST_DAY = 20_000
_DEAD_SHARE = 0.2
"""Autovacuum is imitated, once this share of the ledger is dead."""
_SIZES = """
    SELECT pg_database_size(current_database()),
        pg_total_relation_size('entries') + pg_total_relation_size('transactions')
"""
_OFTEN_UPDATED = "balances, checkpoint_totals, rolled_up_supply, rolled_up_deposits, ledger_marks"


@dataclass(frozen=True)
class Plan:
    players: int
    hours: int
    """Each player plays for this long every day."""
    days: int
    ledger_days: int
    """With 0, everything is kept."""
    every: int
    """The size is read, and the audit run, after each of this many days."""


@dataclass(frozen=True)
class Reading:
    """Times are the seconds of CPU that Postgres used."""

    day: int
    database_mb: int
    ledger_mb: int
    entries: int
    clean: bool
    audit_s: float
    full_audit_s: float
    upkeep_s_a_day: float


@dataclass(frozen=True)
class Report:
    plan: Plan
    rows_a_player_hour: dict[str, float]
    readings: list[Reading]


class _SetClock(Clock):
    at_ms = _FIRST_DAY * DAY_MS

    def now_ms(self) -> int:
        return self.at_ms


class _Simulation:
    def __init__(self, stack: LocalStack, runtime: Runtime, bulk: asyncpg.Connection) -> None:
        self._runtime = runtime
        self._bulk = bulk
        self._clock = runtime.clock = _SetClock()
        process = stack.servers["postgres"].child.process
        assert process
        self._postgres = psutil.Process(process.pid)
        self._days = 0
        self._vacuumed_day = 0
        self._upkeep_seconds: list[float] = []

    async def pass_a_day(self, ledger_days: int) -> None:
        await copies.write_day(self._bulk, self._clock.at_ms)
        self._clock.at_ms += DAY_MS
        self._days += 1
        if self._days.bit_count() == 1:
            await self._bulk.execute("ANALYZE")
        await self._sum_hours()
        self._upkeep_seconds.append(await self._cpu_seconds(self._run_upkeep))
        await self._bulk.execute(f"VACUUM {_OFTEN_UPDATED}")
        dead_days = self._days - max(ledger_days, self._vacuumed_day)
        if ledger_days and dead_days >= _DEAD_SHARE * ledger_days:
            await self._bulk.execute("VACUUM ANALYZE entries, transactions")
            self._vacuumed_day = self._days

    async def read(self) -> Reading:
        results = []

        async def run_audit(*, full: bool) -> None:
            async with self._runtime.database.connection() as connection:
                results.append(await audit(connection, full=full))

        await self._bulk.execute("ANALYZE entries, transactions")
        [(database, ledger_bytes)] = await self._bulk.fetch(_SIZES)
        usual = full = await self._cpu_seconds(lambda: run_audit(full=False))
        if results[0].unread_entries:  # or else that one read everything
            full = await self._cpu_seconds(lambda: run_audit(full=True))
        upkeep, self._upkeep_seconds = self._upkeep_seconds, []
        return Reading(
            day=self._days,
            database_mb=round(database / 1e6),
            ledger_mb=round(ledger_bytes / 1e6),
            entries=results[0].entries,
            clean=not any(result.problems for result in results),
            audit_s=round(usual, 1),
            full_audit_s=round(full, 1),
            upkeep_s_a_day=round(sum(upkeep) / len(upkeep), 2),
        )

    async def _sum_hours(self) -> None:
        """Sum the hours until their tables are full, after which their size no longer changes."""
        if self._days <= sums.MAX_DAYS + 1:
            await sums.catch_up(self._runtime)
        await self._bulk.execute("UPDATE summed_hours SET until_ms = $1", self._clock.at_ms)

    async def _run_upkeep(self) -> None:
        for job in (ledger.roll_up_ledger, records.prune_log):
            has_more = True
            while has_more:
                async with self._runtime.work() as work:
                    has_more = await job(work)

    async def _cpu_seconds(self, run: Callable[[], Awaitable[None]]) -> float:
        def used() -> float:
            seconds = 0.0
            for process in (self._postgres, *self._postgres.children()):
                with contextlib.suppress(psutil.NoSuchProcess):
                    seconds += sum(process.cpu_times()[:4])
            return seconds

        before = used()
        await run()
        return used() - before


async def measure(plan: Plan, progress: Callable[[str], None]) -> Report:
    async with scratch_stack(sample.config(plan.ledger_days), Shape()) as stack:
        progress("Playing the sample…")
        await sample.play_an_hour(stack)
        await asyncio.gather(*(child.stop() for child in stack.services.values()))
        async with (
            direct.connected(stack.environment) as runtime,
            runtime.database.dedicated() as bulk,
        ):
            rows = await copies.prepare(bulk, plan.players, plan.hours)
            rates = {table: count / sample.PLAYERS for table, count in rows.items()}
            progress(f"Rows for each hour of a player: {rates}")
            simulation = _Simulation(stack, runtime, bulk)
            readings = []
            for day in range(1, plan.days + 1):
                await simulation.pass_a_day(plan.ledger_days)
                if day % plan.every == 0 or day == plan.days:
                    readings.append(await simulation.read())
                    progress(str(readings[-1]))
    return Report(plan, rates, readings)
