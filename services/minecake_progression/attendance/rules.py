"""Time played is the sum of the gaps between the signs that a player is online."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import tzinfo

from minecake.base.deeds import FIRST, Deed
from minecake.base.periods import day_at, start_of
from minecake.base.time_units import MINUTE_MS

LONGEST_GAP_MS = 10 * MINUTE_MS
"""There is a sign each minute. After a longer gap, nobody knows whether the player was there."""
RETURN_DAYS = 1, 7, 30

_DAYS_REMEMBERED = 62


@dataclass
class Playtime:
    played_ms: int = 0
    counted_ms: int | None = None
    first_day: int | None = None
    days_back: int = 0
    by_day: Counter[int] = field(default_factory=Counter)
    """This is the time that was added since it was read. A day with 0 was still played on."""

    def count(self, deed: Deed, zone: tzinfo) -> None:
        at_ms = deed.at_ms
        if deed.kind == "join":
            self.counted_ms = None
            if deed.of == FIRST:
                self.first_day = day_at(at_ms, zone)
        if gap_ms := self.gap_until(at_ms):
            day = day_at(at_ms - 1, zone)
            on_that_day_ms = min(gap_ms, at_ms - start_of(day, zone))
            self._add(day, on_that_day_ms)
            if gap_ms > on_that_day_ms:
                self._add(day - 1, gap_ms - on_that_day_ms)
        elif deed.kind != "leave":
            self._add(day_at(at_ms, zone), 0)
        self.counted_ms = None if deed.kind == "leave" else max(at_ms, self.counted_ms or 0)

    def gap_until(self, at_ms: int) -> int:
        """Return the time played that is not counted yet."""
        gap_ms = at_ms - self.counted_ms if self.counted_ms else 0
        return gap_ms if 0 < gap_ms <= LONGEST_GAP_MS else 0

    def _add(self, day: int, length_ms: int) -> None:
        self.played_ms += length_ms
        self.by_day[day] += length_ms
        if self.first_day and 0 <= day - self.first_day <= _DAYS_REMEMBERED:
            self.days_back |= 1 << (day - self.first_day)
