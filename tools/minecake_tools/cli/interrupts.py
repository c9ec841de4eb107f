"""Run long work so that a signal ends it cleanly, and its stack with it."""

import signal
from collections.abc import Coroutine
from typing import TypeVar

from minecake.infra import tasks
from minecake.runtime.process import stopped_by
from minecake_tools.errors import ToolError

T = TypeVar("T")


def until_interrupted(work: Coroutine[None, None, T]) -> T:
    async def run() -> T:
        with stopped_by(signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            return await work
        raise ToolError("interrupted")

    return tasks.run(run())
