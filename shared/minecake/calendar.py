"""When seasons and scheduled rounds come. It is told the time, and never asks for it."""

import functools
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil.easter import easter

from minecake.config.model import Config
from minecake.game.seasons import EASTER, Day, SeasonsSettings
from minecake.game.settings import Currency
from minecake.game.systems import currencies_in_use
from minecake.game.together import DAY_MINUTES, Schedule
from minecake.ledger import assets
from minecake.ledger.assets import Holdings


class Period(NamedTuple):
    """One year's season."""

    year: int
    start_ms: int
    end_ms: int
    shop_end_ms: int

    def is_running(self, at_ms: int) -> bool:
        return self.start_ms <= at_ms < self.end_ms


def seasons(config: Config, at_ms: int) -> dict[str, Period]:
    """For each, the period whose shop is open, or else the next."""
    return _seasons_on(config, _date_at(at_ms, config[SeasonsSettings].time_zone))


def out_of_season(config: Config, at_ms: int) -> set[str]:
    """The currencies that mining does not find now."""
    known, periods = config[SeasonsSettings].seasons, seasons(config, at_ms).items()
    return {known[key].currency for key, period in periods if not period.is_running(at_ms)}


def next_season_change_ms(config: Config, at_ms: int) -> int:
    periods = seasons(config, at_ms).values()
    return min((edge for period in periods for edge in period[1:] if edge > at_ms), default=2**62)


def currencies_shown(config: Config, holdings: Holdings, at_ms: int) -> dict[str, Currency]:
    """A season's only while it runs, or to someone who has some left."""
    hidden = {key for key in out_of_season(config, at_ms) if not holdings[assets.currency(key)]}
    return {key: one for key, one in currencies_in_use(config).items() if key not in hidden}


def starts_around(schedule: Schedule, at_ms: int) -> tuple[int, int]:
    """The last start up to this instant, and the first after it."""
    starts = _starts_near(schedule, _date_at(at_ms, schedule.time_zone))
    return max(s for s in starts if s <= at_ms), min(s for s in starts if s > at_ms)


def day_at(config: Config, at_ms: int) -> date:
    """Where the seasons are kept."""
    return _date_at(at_ms, config[SeasonsSettings].time_zone)


@functools.lru_cache(maxsize=8)
def _starts_near(schedule: Schedule, today: date) -> frozenset[int]:
    """When clocks go back, the hour that comes twice starts again only what is at least hourly."""
    folds = (0, 1) if schedule.every_minutes <= 60 else (0,)
    return frozenset(
        _instant(today + timedelta(days), time(*divmod(minute, 60), fold=fold), schedule.time_zone)
        for days in (-1, 0, 1)
        for minute in range(0, DAY_MINUTES, schedule.every_minutes)
        for fold in folds
    )


@functools.lru_cache(maxsize=8)
def _seasons_on(config: Config, today: date) -> dict[str, Period]:
    settings = config[SeasonsSettings]
    at_ms, found = _instant(today, time(), settings.time_zone), {}
    for key in settings.seasons:
        periods = list(_periods(settings, key, today.year))
        running = [period for period in periods if period.is_running(at_ms)]
        found[key] = (running or [period for period in periods if at_ms < period.shop_end_ms])[0]
    return found


def _periods(settings: SeasonsSettings, key: str, around: int) -> Iterator[Period]:
    season = settings.seasons[key]
    for year in range(around - 2, around + 2):
        first = _date_in(year, season.first)
        last = _date_in(year + (_date_in(year, season.last) < first), season.last)
        edges = first, last + timedelta(1), last + timedelta(1 + settings.shop_days)
        yield Period(year, *(_instant(day, time(), settings.time_zone) for day in edges))


def _date_in(year: int, day: Day) -> date:
    return easter(year) + timedelta(day.day) if day.month == EASTER else date(year, *day)


def _date_at(at_ms: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(at_ms // 1000, zone).date()


def _instant(day: date, clock: time, zone: ZoneInfo) -> int:
    return round(datetime.combine(day, clock, zone).timestamp()) * 1000
