"""A period is a day, a week from Monday or a month, on the wall calendar of a time zone."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple, Self, get_args

from minecake.base.schedule import date_at

Length = Literal["day", "week", "month"]
LENGTHS: tuple[Length, ...] = get_args(Length)


def day_at(at_ms: int, zone: tzinfo) -> int:
    """Return the ordinal of an instant's day, which is how days are stored."""
    return date_at(at_ms, zone).toordinal()


def start_of(day: int, zone: tzinfo) -> int:
    return round(datetime.combine(date.fromordinal(day), time(), zone).timestamp()) * 1000


class Period(NamedTuple):
    length: Length
    first_day: int

    @classmethod
    def around(cls, length: Length, day: int) -> Self:
        named = date.fromordinal(day)
        return cls(
            length, day - {"day": 0, "week": named.weekday(), "month": named.day - 1}[length]
        )

    @property
    def day_after(self) -> int:
        if self.length == "month":
            in_the_next = date.fromordinal(self.first_day) + timedelta(31)
            return in_the_next.replace(day=1).toordinal()
        return self.first_day + (7 if self.length == "week" else 1)

    def end_ms(self, zone: tzinfo) -> int:
        return start_of(self.day_after, zone)
