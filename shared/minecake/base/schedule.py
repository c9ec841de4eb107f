"""A schedule repeats through each day. It is told the time, and never asks for it."""

import functools
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.values import Count, Model

explain = Explainer(__file__)

DAY_MINUTES = 24 * 60


class Schedule(Model):
    every_minutes: Annotated[Count, Field(le=DAY_MINUTES)]
    time_zone: ZoneInfo

    @model_validator(mode="after")
    def _the_same_each_day(self) -> Self:
        if DAY_MINUTES % self.every_minutes:
            raise Invalid(explain("uneven-schedule"))
        return self


def starts_around(schedule: Schedule, at_ms: int) -> tuple[int, int]:
    """Return the last start up to this instant, and the first one after it."""
    starts = _starts_near(schedule, date_at(at_ms, schedule.time_zone))
    return max(s for s in starts if s <= at_ms), min(s for s in starts if s > at_ms)


@functools.lru_cache(maxsize=8)
def _starts_near(schedule: Schedule, today: date) -> frozenset[int]:
    """Return the starts of yesterday, today and tomorrow.

    When clocks go back, the hour that comes twice repeats only what is at least hourly.
    """
    folds = (0, 1) if schedule.every_minutes <= 60 else (0,)
    return frozenset(
        instant(today + timedelta(days), time(*divmod(minute, 60), fold=fold), schedule.time_zone)
        for days in (-1, 0, 1)
        for minute in range(0, DAY_MINUTES, schedule.every_minutes)
        for fold in folds
    )


def date_at(at_ms: int, zone: tzinfo) -> date:
    return datetime.fromtimestamp(at_ms // 1000, zone).date()


def instant(day: date, clock: time, zone: ZoneInfo) -> int:
    return round(datetime.combine(day, clock, zone).timestamp()) * 1000
