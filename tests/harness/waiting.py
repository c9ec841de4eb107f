"""These functions wait for what happens in the background, and expect refusals."""

import asyncio
import inspect

import pytest

from minecake.base.refusal import Reason, RemoteRefusal


async def eventually(condition):
    """Return the condition's first true value. The timeout only ends a failing test."""
    async with asyncio.timeout(45):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.02)


async def refused(reason, call):
    """Check that a call is refused, and return the refusal. Give the reason without REASON_."""
    with pytest.raises(RemoteRefusal) as raised:
        await call
    refusal = raised.value.refusal
    assert Reason.Name(refusal.reason) == f"REASON_{reason}", refusal.message
    assert refusal.text
    assert refusal.message
    return refusal


async def successes(*calls):
    """Run calls at once, and return the answers of those that were not refused."""

    async def unless_refused(call):
        try:
            return await call
        except RemoteRefusal as error:
            assert error.refusal.reason != Reason.REASON_UNAVAILABLE  # noqa: PT017
            return None

    return [a for a in await asyncio.gather(*map(unless_refused, calls)) if a is not None]
