"""This module cancels tasks until they really end.

A library can swallow a cancellation that lands just as its own wait ends. The NATS client then goes
on reconnecting, and a process that waited for that task would never exit.
"""

import asyncio
from collections.abc import Collection, Coroutine
from typing import Any, TypeVar

import uvloop

T = TypeVar("T")


async def cancel(tasks: Collection[asyncio.Task[Any]]) -> None:
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=0.1)


def run(work: Coroutine[None, None, T]) -> T:
    """Run the process's event loop until this work ends."""

    async def then_cancel_the_rest() -> T:
        try:
            return await work
        finally:
            await cancel(asyncio.all_tasks() - {asyncio.current_task()})

    return uvloop.run(then_cancel_the_rest())
