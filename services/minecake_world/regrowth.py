"""Regrows the claims whose time has come, oldest first. Late ones regrow at once."""

from prometheus_client import Counter, Gauge

from minecake.game.catalogue import catalogue
from minecake.game.settings import WorldsSettings
from minecake.runtime import subjects
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature

BOXES_AT_ONCE = 1000
"""Bounds an edit's size, and so how long a gateway or a mirror spends on one."""

_LAG = Gauge("minecake_regrowth_lag_seconds", "How late the last regrowth was", ["space"])
_REGROWN = Counter("minecake_blocks_regrown", "Blocks that regrew", ["space"])


class Gardener:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def regrow(self) -> None:
        spaces = [world.key for world in catalogue(self._runtime.config.current).active_worlds]
        while spaces:
            spaces = await self._regrow_some(spaces)

    async def _regrow_some(self, spaces: list[str]) -> list[str]:
        """Returns those where more is due."""
        runtime, behind = self._runtime, []
        delay_ms = runtime.config.current[WorldsSettings].regrowth_seconds * 1000
        broken_by_ms = runtime.clock.now_ms() - delay_ms
        lags: dict[str, float] = dict.fromkeys(spaces, 0)
        for due in await runtime.terrain.due(spaces, broken_by_ms, BOXES_AT_ONCE):
            space = due.epoch.space
            lags[space] = (broken_by_ms - due.entries[0].at_ms) / 1000
            if edit := await runtime.terrain.regrow(due):
                _REGROWN.labels(space).inc(len(edit.blocks))
                await runtime.bus.publish(subjects.EDITS, edit.encode())
                behind += [space] * due.has_more
        for space, lag in lags.items():
            _LAG.labels(space).set(lag)
        return behind


async def start(runtime: Runtime) -> None:
    runtime.every(0.25, Gardener(runtime).regrow)


FEATURE = Feature(start=start)
