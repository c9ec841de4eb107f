"""The search looks, a few at a time, at the players who have mined or given since it last did."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import Collection, Sequence

from minecake.base.time_units import DAY_MS, HOUR_MS
from minecake.infra.database import columns_of
from minecake.ledger import history
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.leads import rules, store
from minecake_progression.leads.rules import Hour
from minecake_progression.leads.settings import LeadsSettings
from minecake_progression.rollbacks.books import Books

EVERY_SECONDS = 30
MINING_MS = DAY_MS + HOUR_MS
DEALINGS_MS = 7 * DAY_MS

_MINERS_AT_ONCE = 200
_GIVERS_AT_ONCE = 10
_MOST_ENTRIES = 20_000
_GIVERS = """
    SELECT t.id, holder FROM transactions t JOIN entries ON transaction = t.id
    WHERE t.id > $1 AND t.is_transfer AND amount < 0 ORDER BY t.id LIMIT 10000
"""


class Search:
    """Each replica keeps its own queues. After a restart, it looks at the last day again."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._saves_seen: dict[int, int] = {}
        """This says how often each miner's activity had changed, the longest ago first."""
        self._givers: dict[int, None] = {}
        self._last_transaction: int | None = None

    async def search_for_leads(self) -> None:
        async with self._runtime.work() as work:
            await self._look_at_miners(work)
        async with self._runtime.work() as work:
            await self._queue_givers(work)
        for giver in list(itertools.islice(self._givers, _GIVERS_AT_ONCE)):
            async with self._runtime.work() as work:
                await _look_at_giver(work, giver)
            del self._givers[giver]

    async def _look_at_miners(self, work: UnitOfWork) -> None:
        query = "SELECT holder, sum(saves) FROM mining_activity WHERE hour_ms > $1 GROUP BY holder"
        saves = dict(map(tuple, await work.tx.fetch(query, work.now_ms - MINING_MS)))
        seen = {holder: count for holder, count in self._saves_seen.items() if holder in saves}
        in_turn = [*(saves.keys() - seen.keys()), *seen]
        due = [holder for holder in in_turn if saves[holder] != seen.get(holder)][:_MINERS_AT_ONCE]
        await _look_at_mining(work, due)
        for holder in due:
            seen.pop(holder, None)
            seen[holder] = saves[holder]
        self._saves_seen = seen

    async def _queue_givers(self, work: UnitOfWork) -> None:
        if self._last_transaction is None:
            self._last_transaction = await history.last_id_before(work.tx, work.now_ms - DAY_MS)
        if rows := await work.tx.fetch(_GIVERS, self._last_transaction):
            accounts = await Books(work, 0).accounts_of(row["holder"] for row in rows)
            self._givers |= dict.fromkeys(filter(None, accounts.values()))
            self._last_transaction = rows[-1]["id"]


async def _look_at_mining(work: UnitOfWork, holders: Collection[int]) -> None:
    hours = defaultdict(list)
    for holder, *hour in await work.tx.fetch(
        f"SELECT holder, {columns_of(Hour)} FROM mining_activity"
        " WHERE holder = ANY($1) AND hour_ms > $2 ORDER BY holder, hour_ms",
        holders,
        work.now_ms - MINING_MS,
    ):
        hours[holder].append(Hour(*hour))
    dismissals = await store.dismissals(work.tx, holders)
    for holder, own in hours.items():
        for kind, rule in rules.OF_MINING.items():
            unseen = _after(own, dismissals.get((holder, kind), 0))
            if unseen and (evidence := rule(unseen, work.config[LeadsSettings])):
                await store.save(work, holder, kind, evidence)
        await asyncio.sleep(0)


def _after(hours: Sequence[Hour], dismissed_ms: int) -> list[Hour]:
    """Leave out the hours that had begun when a moderator dismissed the same lead."""
    return [hour for hour in hours if hour.hour_ms > dismissed_ms]


async def _look_at_giver(work: UnitOfWork, giver: int) -> None:
    dismissed_ms = (await store.dismissals(work.tx, [giver])).get((giver, rules.FEEDER), 0)
    since_ms = max(work.now_ms - DEALINGS_MS, dismissed_ms + 1)
    books = Books(work, _MOST_ENTRIES)
    if not (read := await books.history(giver, await history.last_id_before(work.tx, since_ms))):
        return
    steps = [
        one for one in (*read.steps, *await books.taxes(giver, since_ms)) if one.at_ms >= since_ms
    ]
    prices = await books.prices(giver)
    for fed, evidence in rules.fed_accounts(giver, steps, prices, work.config[LeadsSettings]):
        await store.save(work, giver, rules.FEEDER, evidence, fed)
