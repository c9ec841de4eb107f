"""Counts gather in memory and go to Postgres now and then, since no swing may wait for it."""

from minecake.runtime.core import Runtime
from minecake_mining.activity import minutes, store

_SAVE_SECONDS = 20


class Activity:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.minutes = minutes.empty()
        runtime.every(_SAVE_SECONDS, self.save_activity)

    async def save_activity(self) -> None:
        if not self.minutes["holder"].any():
            return
        async with self._runtime.work() as work:
            # If the commit is in doubt, a player is accused of too little rather than too much.
            full, self.minutes = self.minutes, minutes.empty()
            await store.add(work.tx, full[full["holder"] > 0])
