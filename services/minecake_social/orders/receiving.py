"""An order is kept as soon as it arrives, before anything about it is known to be deliverable."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from minecake.players import erasures
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.orders import store
from minecake_social.orders.rules import REVOKED, UNREADABLE, Line, Wanted

REFERENCE = re.compile("[!-~]{1,128}")
"""A source's name has this shape too."""


class Received(NamedTuple):
    is_repeat: bool
    lines: list[Line]
    """Those of erased players are gone."""


async def earlier(work: UnitOfWork, source: str, reference: str) -> Received | None:
    """Take an order's lock, and return the order if it has arrived before."""
    lines = await store.lock_order(work, source, reference)
    if lines or await erasures.among(work.tx, [erasures.of_grant(source, reference)]):
        return Received(True, lines)
    return None


async def receive(
    work: UnitOfWork, source: str, reference: str, wanted: Sequence[Wanted]
) -> Received:
    """Keep an order, unless it has arrived before. A readable copy replaces an unreadable one."""
    if repeat := await earlier(work, source, reference):
        was_unreadable = [line.asset for line in repeat.lines] == [UNREADABLE]
        if not was_unreadable or wanted[0].asset == UNREADABLE:
            return repeat
        await store.remove(work.tx, repeat.lines[0])
    lines = [await store.add(work.tx, source, reference, one, work.now_ms) for one in wanted]
    if await store.is_provisionally_revoked(work.tx, source, reference) is not None:
        lines = [await store.update(work.tx, line, state=REVOKED) for line in lines]
    return Received(False, lines)
