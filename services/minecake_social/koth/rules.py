"""These rules run a round's clock."""

from collections.abc import Set
from dataclasses import dataclass, replace

FRESH_MS = 5000
"""A report is valid for this long.

A longer silence, of the game servers or of ours, never counts for a gang.
"""


@dataclass(frozen=True)
class Round:
    start_ms: int
    end_ms: int
    gang: int
    """This is the gang in control, or 0. Once the round is over, it is the winner."""
    held_ms: int
    is_contested: bool
    is_ticking: bool
    counted_ms: int
    is_over: bool


def advanced(before: Round, gangs: Set[int] | None, now_ms: int, hold_ms: int) -> Round:
    """Return the round as it stands now, given the gangs that are in the zone.

    `gangs` is None when no game server has reported, which pauses the clock.
    """
    until_ms = min(max(now_ms, before.counted_ms), before.end_ms)
    held_ms = before.held_ms
    if before.is_ticking:
        held_ms += min(until_ms - before.counted_ms, FRESH_MS)
    after = replace(before, held_ms=held_ms, counted_ms=until_ms)
    if held_ms >= hold_ms:
        return replace(after, is_over=True)
    if until_ms == before.end_ms:
        return replace(after, gang=0, is_over=True)
    if gangs is None or len(gangs) > 1:
        return replace(after, is_contested=bool(gangs), is_ticking=False)
    alone = next(iter(gangs), 0)
    if alone != before.gang:
        held_ms = 0
    return replace(after, gang=alone, held_ms=held_ms, is_contested=False, is_ticking=bool(alone))
