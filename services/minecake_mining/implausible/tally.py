"""Counts gather in memory and go to Postgres now and then, since no swing may wait for it."""

from collections import Counter
from collections.abc import Iterable

import prometheus_client

from minecake.base.clock import to_datetime
from minecake.runtime.core import Runtime

_SAVE_SECONDS = 5

_IMPLAUSIBLE = prometheus_client.Counter(
    "minecake_implausible_swings", "Swings that no honest client makes, paid or not", ["kind"]
)


class Tally:
    def __init__(self, runtime: Runtime, kinds: Iterable[str]) -> None:
        self._runtime = runtime
        self._series = {kind: _IMPLAUSIBLE.labels(kind) for kind in kinds}
        self._unsaved: Counter[tuple[int, str]] = Counter()
        runtime.every(_SAVE_SECONDS, self.save_implausible_swings)

    def add(self, holder: int, kind: str) -> None:
        self._unsaved[holder, kind] += 1
        self._series[kind].inc()

    async def save_implausible_swings(self) -> None:
        if not self._unsaved:
            return
        async with self._runtime.work() as work:
            # If the commit is in doubt, a player is accused of too little rather than too much.
            counts, self._unsaved = self._unsaved, Counter()
            await work.tx.execute(
                """
                INSERT INTO implausible_swings AS s (holder, kind, swings, last_at)
                SELECT holder, kind, swings, $4
                FROM unnest($1::bigint[], $2::text[], $3::bigint[]) AS c (holder, kind, swings)
                JOIN players USING (holder) ORDER BY holder, kind
                ON CONFLICT (holder, kind)
                DO UPDATE SET swings = s.swings + excluded.swings, last_at = $4
                """,
                *zip(*((*key, swings) for key, swings in counts.items()), strict=True),
                to_datetime(work.now_ms),
            )
