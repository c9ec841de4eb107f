"""Background work is spread out, so that a burst of it never keeps swings waiting for a core."""

import asyncio
import time
from collections.abc import AsyncIterator

_PAUSE_PER_SECOND_OF_WORK = 2
_MOST_SECONDS = 1


async def chunks(total: int, size: int) -> AsyncIterator[slice]:
    """Yield slices that cover `total` things, with pauses that add up to a second at most."""
    longest_pause = _MOST_SECONDS * size / max(total, 1)
    for start in range(0, total, size):
        began = time.monotonic()
        yield slice(start, start + size)
        if start + size < total:
            took = time.monotonic() - began
            await asyncio.sleep(min(took * _PAUSE_PER_SECOND_OF_WORK, longest_pause))
