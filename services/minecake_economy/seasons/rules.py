"""These rules say when each season runs. They are told the time, and never ask for it."""

import functools
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import NamedTuple

from dateutil.easter import easter

from minecake.base.schedule import date_at, instant
from minecake.config.model import Config
from minecake_economy.seasons.settings import EASTER, Day, SeasonsSettings


class Period(NamedTuple):
    """A period is one year's run of a season."""

    year: int
    start_ms: int
    end_ms: int
    shop_end_ms: int

    def is_running(self, at_ms: int) -> bool:
        return self.start_ms <= at_ms < self.end_ms


def season_periods(config: Config, at_ms: int) -> dict[str, Period]:
    """Return, for each season, the period whose shop is open, or else the next one."""
    return _seasons_on(config, date_at(at_ms, config[SeasonsSettings].time_zone))


def out_of_season(config: Config, at_ms: int) -> set[str]:
    """Return the currencies that mining does not find at this time."""
    known = config[SeasonsSettings].seasons
    return {
        known[key].currency
        for key, period in season_periods(config, at_ms).items()
        if not period.is_running(at_ms)
    }


def next_season_change_ms(config: Config, at_ms: int) -> int:
    edges = (edge for period in season_periods(config, at_ms).values() for edge in period[1:])
    return min((edge for edge in edges if edge > at_ms), default=2**62)


def season_date(config: Config, at_ms: int) -> date:
    """Return the date in the seasons' time zone."""
    return date_at(at_ms, config[SeasonsSettings].time_zone)


@functools.lru_cache(maxsize=8)
def _seasons_on(config: Config, today: date) -> dict[str, Period]:
    settings = config[SeasonsSettings]
    at_ms = instant(today, time(), settings.time_zone)
    found = {}
    for key in settings.seasons:
        near = list(_periods(settings, key, today.year))
        running = [period for period in near if period.is_running(at_ms)]
        found[key] = (running or [period for period in near if at_ms < period.shop_end_ms])[0]
    return found


def _periods(settings: SeasonsSettings, key: str, around: int) -> Iterator[Period]:
    season = settings.seasons[key]
    for year in range(around - 2, around + 2):
        first = _date_in(year, season.first)
        last = _date_in(year, season.last)
        if last < first:  # the season runs into the next year
            last = _date_in(year + 1, season.last)
        edges = first, last + timedelta(1), last + timedelta(1 + settings.shop_days)
        yield Period(year, *(instant(day, time(), settings.time_zone) for day in edges))


def _date_in(year: int, day: Day) -> date:
    return easter(year) + timedelta(day.day) if day.month == EASTER else date(year, *day)
