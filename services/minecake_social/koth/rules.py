"""A round's clock."""

from collections.abc import Set
from dataclasses import dataclass, replace

FRESH_MS = 5000
"""A report holds for this long. No longer silence, theirs or ours, ever counts for a gang."""


@dataclass(frozen=True)
class Round:
    start_ms: int
    end_ms: int
    gang: int
    """In control, or 0. Once it is over, the winner."""
    held_ms: int
    is_contested: bool
    is_ticking: bool
    counted_ms: int
    is_over: bool


def advanced(before: Round, gangs: Set[int] | None, now_ms: int, hold_ms: int) -> Round:
    """`gangs` are those in the zone now. None, when no game server says, pauses the clock."""
    until_ms = min(max(now_ms, before.counted_ms), before.end_ms)
    held_ms = before.held_ms + min(until_ms - before.counted_ms, FRESH_MS) * before.is_ticking
    after = replace(before, held_ms=held_ms, counted_ms=until_ms)
    if held_ms >= hold_ms:
        return replace(after, is_over=True)
    if until_ms == before.end_ms:
        return replace(after, gang=0, is_over=True)
    if gangs is None or len(gangs) > 1:
        return replace(after, is_contested=bool(gangs), is_ticking=False)
    alone = next(iter(gangs), 0)
    held_ms *= alone == before.gang
    return replace(after, gang=alone, held_ms=held_ms, is_contested=False, is_ticking=bool(alone))
