"""Regrows the claims whose time has come, oldest first. Late ones regrow at once."""

import itertools

from prometheus_client import Counter, Gauge

from minecake.game.catalogue import catalogue
from minecake.game.settings import WorldsSettings
from minecake.runtime import subjects
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.terrain.log import Entry
from minecake.terrain.space import Epoch

BOXES_AT_ONCE = 1000
"""Redis runs nothing else during a script, so this bounds how long it keeps a claim waiting."""

_MAX_ENTRIES = 512
_LAG = Gauge("minecake_regrowth_lag_seconds", "How late the last regrowth was", ["space"])
_REGROWN = Counter("minecake_blocks_regrown", "Blocks that regrew", ["space"])


class Gardener:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def regrow(self) -> None:
        worlds = [world.key for world in catalogue(self._runtime.config.current).active_worlds]
        heads = await self._runtime.terrain.heads(worlds)
        busy = [head.epoch for head in heads.values() if head.epoch and head.is_open]
        while busy:
            busy = [epoch for epoch in busy if await self._regrow_some(epoch)]

    async def _regrow_some(self, epoch: Epoch) -> bool:
        """Whether more may be due."""
        runtime = self._runtime
        delay_ms = runtime.config.current[WorldsSettings].regrowth_seconds * 1000
        broken_by_ms = runtime.clock.now_ms() - delay_ms
        due, is_all = await self._due(epoch, broken_by_ms)
        _LAG.labels(epoch.space).set((broken_by_ms - due[0].at_ms) / 1000 if due else 0)
        changes = await runtime.terrain.regrow(epoch, due) if due else None
        if changes is None:
            return False
        _REGROWN.labels(epoch.space).inc(len(changes.blocks))
        await runtime.bus.publish(subjects.CHANGES, changes.encode())
        return not is_all

    async def _due(self, epoch: Epoch, broken_by_ms: int) -> tuple[list[Entry], bool]:
        """The next entries to regrow, and whether they are all that is due.

        An entry holds from one swing to a thousand, so the log is read in growing steps.
        """
        count = 2
        while True:
            oldest = await self._runtime.terrain.oldest_claims(epoch, count)
            due = list(itertools.takewhile(lambda entry: entry.at_ms <= broken_by_ms, oldest))
            totals = itertools.accumulate(entry.box_count for entry in due)
            fitting = max(1, sum(total <= BOXES_AT_ONCE for total in totals))
            if fitting < len(due) or len(due) == _MAX_ENTRIES:
                return due[:fitting], False
            if len(due) < count:
                return due, True
            count *= 4


async def start(runtime: Runtime) -> None:
    runtime.every(0.2, Gardener(runtime).regrow)


FEATURE = Feature(start=start)
