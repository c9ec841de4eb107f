"""Each of a service's background jobs runs on its own timer."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

from minecake.infra import outages, tasks


class Job:
    """A job runs now, then again `seconds` after each time it ends, or starts if `steadily`."""

    def __init__(
        self, seconds: float, run: Callable[[], Awaitable[object]], *, steadily: bool = False
    ) -> None:
        self.name = run.__name__.lstrip("_")
        outages.start_series(self.name)
        self.seconds = seconds
        self._run = run
        self._steadily = steadily
        self._triggered = asyncio.Event()
        self._waiting: list[asyncio.Event] = []
        self.task = asyncio.create_task(self._repeat())

    async def trigger(self) -> None:
        """Start a run without waiting for the timer, and return when that run has ended."""
        ended = asyncio.Event()
        self._waiting.append(ended)
        self._triggered.set()
        await ended.wait()

    async def _repeat(self) -> None:
        while True:
            self._triggered.clear()
            waiting, self._waiting = self._waiting, []
            started = time.monotonic()
            try:
                await self._run()
            except Exception as error:
                outages.report(self.name, error)
            for ended in waiting:
                ended.set()
            spent = time.monotonic() - started if self._steadily else 0
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(max(self.seconds - spent, self.seconds / 2)):
                    await self._triggered.wait()


class Jobs:
    def __init__(self) -> None:
        self.all: list[Job] = []

    async def stop(self) -> None:
        await tasks.cancel([job.task for job in self.all])
