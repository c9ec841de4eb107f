"""These rules say when an entry is due. They are told the time, and never ask for it.

An entry keeps its time on the wall when clocks change. A time that is skipped is due an hour later,
and one that comes twice is due the first time. Only a length such as `30min` ignores the wall.
"""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from minecake.base.naming import fold
from minecake.base.time_units import DAY_MS, MINUTE_MS, WEEKDAYS

_LONGEST_DAYS = 366
_LONG_AGO = date(2000, 1, 1)
_START = re.compile(
    r"(?:(?P<day>2\d{3}-\d\d-\d\d)[ t]*(?:a |at )?)?"
    r"(?:(?P<hour>\d\d?) ?[h:] ?(?P<minute>\d\d)?(?P<rest>(?::\d\d)?(?:[+-]\d\d:\d\d)?))?",
    re.ASCII,
)
_FILLERS = re.compile(r"\b(?:every|each|chaque|tous|toutes|les|le|on|and|et)\b|[,;+&]")
_WEEKEND = re.compile(r"\bweek[- ]?ends?\b")
_RANGE = re.compile(r"(?:du |from )?({0}) ?(?:-| au | to ) ?({0})".format("|".join(WEEKDAYS)))
_LENGTH = re.compile(r"([1-9][0-9]{0,3})? ?([a-z]+)")
_MINUTES = {"min": 1, "minute": 1, "m": 1, "h": 60, "hour": 60, "heure": 60, "hourly": 60}
_DAYS = {"d": 1, "j": 1, "day": 1, "jour": 1, "daily": 1}
_DAYS |= {"w": 7, "week": 7, "semaine": 7, "weekly": 7}


@dataclass(frozen=True)
class Every:
    """One of these is set, or none for an entry that is due once."""

    minutes: int = 0
    days: int = 0
    weekdays: frozenset[int] = frozenset()
    is_monthly: bool = False

    @property
    def needs_a_date(self) -> bool:
        return not (self.minutes or self.weekdays or self.days == 1)

    @property
    def is_frequent(self) -> bool:
        """What comes more than once an hour would fill a list of days, which leaves it out."""
        return 0 < self.minutes < 60

    @property
    def shortest_minutes(self) -> int | None:
        """Return the least time between two occurrences, apart from changes of the clocks."""
        gaps = [(b - a) % 7 or 7 for a in self.weekdays for b in self.weekdays]
        days = min(gaps, default=28 if self.is_monthly else self.days)
        return self.minutes or days * 24 * 60 or None


ONCE = Every()


@dataclass(frozen=True)
class Timing:
    first: datetime
    """Unless it has an offset, this is on the game's wall clock."""
    every: Every
    last_day: date | None


def read_every(typed: str) -> Every | None:
    text = _RANGE.sub(_days_in_range, _WEEKEND.sub("saturday sunday", fold(typed)))
    words = _FILLERS.sub(" ", text).split()
    singulars = [word.removesuffix("s") for word in words]
    if words and all(word in WEEKDAYS for word in singulars):
        return Every(weekdays=frozenset(WEEKDAYS[word] for word in singulars))
    if words in (["month"], ["monthly"], ["mois"]):
        return Every(is_monthly=True)
    if length := _LENGTH.fullmatch(" ".join(singulars)):
        count, unit = int(length[1] or 1), length[2]
        every = Every(minutes=count * _MINUTES.get(unit, 0), days=count * _DAYS.get(unit, 0))
        if 0 < (every.shortest_minutes or 0) <= _LONGEST_DAYS * 24 * 60:
            return every
    return None


def _days_in_range(found: re.Match[str]) -> str:
    first, last = WEEKDAYS[found[1]], WEEKDAYS[found[2]]
    return " ".join(day for day, n in WEEKDAYS.items() if (n - first) % 7 <= (last - first) % 7)


def read_start(typed: str) -> datetime | None:
    """Read `2027-01-02 18:00`, or a time alone, which `has_a_date` then tells."""
    if not (found := _START.fullmatch(fold(" ".join(typed.split())))) or not found[0]:
        return None
    clock = f"{int(found['hour'] or 0):02}:{found['minute'] or '00'}{found['rest'] or ''}"
    try:
        return datetime.fromisoformat(f"{found['day'] or _LONG_AGO} {clock}")
    except ValueError:
        return None


def read_day(typed: str) -> date | None:
    start = read_start(typed)
    return start.date() if start and has_a_date(start) else None


def has_a_date(start: datetime) -> bool:
    return start.date() != _LONG_AGO


def starts(timing: Timing, zone: tzinfo, after_ms: int) -> Iterator[int]:
    """Yield in order the occurrences that come after an instant. They may never end."""
    first = timing.first if timing.first.tzinfo else timing.first.replace(tzinfo=zone)
    first_ms = _ms(first)
    if timing.every == ONCE:
        yield from [first_ms] if first_ms > after_ms else []
        return
    last_day = timing.last_day or date.max - timedelta(2)
    if step_ms := timing.every.minutes * MINUTE_MS:
        skipped = max((after_ms - first_ms) // step_ms + 1, 0)
        end_ms = _ms(datetime.combine(last_day + timedelta(1), time(), zone))
        yield from range(first_ms + skipped * step_ms, end_ms, step_ms)
        return
    wall = first.astimezone(zone) if timing.first.tzinfo else first
    day = max(wall.date(), datetime.fromtimestamp(max(after_ms, DAY_MS) // 1000, zone).date())
    while day <= last_day:
        if _falls_on(timing.every, wall.date(), day):
            start_ms = _ms(datetime.combine(day, wall.time().replace(fold=0), zone))
            yield from [start_ms] if start_ms > after_ms else []
        day += timedelta(1)


def latest_start(timing: Timing, zone: tzinfo, after_ms: int, now_ms: int) -> int | None:
    """Return the last occurrence that is after one instant and has come by the other."""
    if timing.every != ONCE:
        longest_ms = 2 * (timing.every.minutes * MINUTE_MS or _LONGEST_DAYS * DAY_MS)
        after_ms = max(after_ms, now_ms - longest_ms)
    latest = None
    for start_ms in starts(timing, zone, after_ms):
        if start_ms > now_ms:
            break
        latest = start_ms
    return latest


def _falls_on(every: Every, first: date, day: date) -> bool:
    if every.weekdays:
        return day.weekday() in every.weekdays
    if every.is_monthly:
        return day.day == min(first.day, calendar.monthrange(day.year, day.month)[1])
    return (day - first).days % every.days == 0


def _ms(instant: datetime) -> int:
    return round(instant.timestamp()) * 1000
