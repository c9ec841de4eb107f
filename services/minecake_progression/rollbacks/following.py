"""A walk takes the steps of every account that marked value reaches, in the order of time."""

import asyncio
import heapq
import itertools
from collections.abc import Iterable
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from minecake.base.instants import read_instant
from minecake.base.refusal import Reason, Refused, malformed, reading
from minecake.base.time_units import DAY_MS, start_of_hour
from minecake.ledger import history, rollup
from minecake.runtime import local_time
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.retention.settings import RetentionSettings
from minecake_progression.rollbacks.books import Books
from minecake_progression.rollbacks.prices import received
from minecake_progression.rollbacks.rules import MINE_TAX, Parts, Step, Terms, Trail

MINING = "mining"
MOST_ENTRIES = 100_000
MOST_ACCOUNTS = 1000
_STEPS_BETWEEN_PAUSES = 500


async def read_since(work: UnitOfWork, typed: str, time_zone: str) -> int:
    """Read an instant from which the ledger still has every transaction."""
    try:
        zone = ZoneInfo(time_zone) if time_zone else local_time.zone_of(work.config)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise malformed("time_zone is not a name such as Europe/Paris") from None
    with reading("since"):
        since_ms = read_instant(typed, work.now_ms, zone)
        if since_ms > work.now_ms:
            now = local_time.written(work.config, work.now_ms)
            raise Refused(Reason.REASON_NOT_POSSIBLE, "trace.future", typed=typed, now=now)
        days = work.config[RetentionSettings].ledger_days
        kept_from_ms = work.now_ms - days * DAY_MS if days else 0
        if since_ms < (starts_ms := max(kept_from_ms, await rollup.detail_starts_ms(work.tx))):
            start = local_time.written(work.config, starts_ms)
            raise Refused(Reason.REASON_NOT_POSSIBLE, "trace.too-old", typed=typed, start=start)
    return since_ms


class Walk:
    def __init__(self, work: UnitOfWork, books: Books, terms: Terms) -> None:
        self.trail = Trail(terms)
        self.cut_short: set[int] = set()
        """These accounts were reached past a limit, and not read."""
        self.starts_mid_hour = False
        """The suspect mined in the first hour, perhaps before the instant."""
        self._work = work
        self._books = books
        self._suspect = terms.suspect
        self._waiting: list[tuple[int, bool, int, Step]] = []
        self._between_two: set[int] = set()
        self._order = itertools.count()

    async def from_suspect(self, since_ms: int) -> None:
        suspect = self._suspect
        after = await history.last_id_before(self._work.tx, since_ms)
        if not (read := await self._books.history(suspect, after, counters=True)):
            self.cut_short.add(suspect)
            return
        balances = read.balances
        earlier = [step for step in read.steps if step.at_ms < since_ms]
        for step in earlier:
            balances.update(step.moves[suspect])
        has_mined = await self._books.has_mined_since(suspect, since_ms)
        for step in earlier:
            # What they had spent by then was surely mined before, but the rest may not have been.
            if has_mined and step.kind == MINING and step.at_ms == start_of_hour(since_ms):
                held = {a: min(n, balances[a]) for a, n in step.moves[suspect].items()}
                self.trail.start_with(step, {suspect: received(held)})
                self.starts_mid_hour = True
        self.trail.open(suspect, balances)
        self._queue(step for step in read.steps if step.at_ms >= since_ms)
        if has_mined:
            self._queue(await self._books.taxes(suspect, since_ms))
        await self._go()

    async def from_step(self, step: Step, marked: Parts) -> None:
        """Follow what some accounts got in one step, taking them to spend that first."""
        for account in self.trail.start_with(step, marked):
            await self._reach(account, step)
            self.trail.spend_marked_first(account)
        await self._go()

    async def _go(self) -> None:
        for count in itertools.count(1):
            if not self._waiting:
                return
            *_, step = heapq.heappop(self._waiting)
            for account in self.trail.follow(step):
                await self._reach(account, step)
            if count % _STEPS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)

    async def _reach(self, account: int, step: Step) -> None:
        has_room = len(self.trail.purses) <= MOST_ACCOUNTS and not self.cut_short
        if has_room and (read := await self._books.history(account, step.id)):
            self.trail.open(account, read.balances)
            self._queue(read.steps)
        else:
            self.cut_short.add(account)

    def _queue(self, steps: Iterable[Step]) -> None:
        """Queue steps, once each. A tax comes after the hour's mining that it is part of."""
        for step in steps:
            if len(step.moves) > 1:
                if step.id in self._between_two:
                    continue
                self._between_two.add(step.id)
            is_tax = step.kind == MINE_TAX
            heapq.heappush(self._waiting, (step.id, is_tax, next(self._order), step))
