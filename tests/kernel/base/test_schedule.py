import itertools
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.base.schedule import starts_around
from minecake_economy.seasons.rules import next_season_change_ms, out_of_season, season_periods
from minecake_economy.seasons.settings import SeasonsSettings
from minecake_social.airdrops.settings import AirdropsSettings
from minecake_social.koth.settings import KothSettings
from tests.harness import configs

HOUR_MS = 3600_000


def ms(instant):
    return round(datetime.fromisoformat(instant).timestamp() * 1000)


def gaps_in_hours(schedule, start, count):
    starts = [ms(start)]
    for _ in range(count):
        last, following = starts_around(schedule, starts[-1])
        assert last == starts[-1]
        starts.append(following)
    return [(b - a) // HOUR_MS for a, b in itertools.pairwise(starts)]


def test_rounds_keep_the_wall_clock_and_airdrops_the_hour_when_clocks_change(config):
    koth, airdrops = config[KothSettings].schedule, config[AirdropsSettings].schedule
    assert gaps_in_hours(koth, "2027-03-27T20:00+01:00", 3) == [4, 3, 4]
    assert gaps_in_hours(koth, "2027-10-30T20:00+02:00", 3) == [4, 5, 4]
    for night in ("2027-03-27T22:00+01:00", "2027-10-30T22:00+02:00"):
        assert gaps_in_hours(airdrops, night, 8) == [1] * 8


@given(at_ms=st.integers(ms("2026-01-01T00:00Z"), ms("2100-01-01T00:00Z")))
def test_nothing_changes_with_the_seasons_before_their_next_edge(config, at_ms):
    edge = next_season_change_ms(config, at_ms)
    assert out_of_season(config, edge - 1) == out_of_season(config, at_ms)
    for period in season_periods(config, at_ms).values():
        assert period.start_ms - 385 * 24 * HOUR_MS < at_ms < period.shop_end_ms
        assert abs(period.shop_end_ms - period.end_ms - 7 * 24 * HOUR_MS) <= HOUR_MS


@pytest.mark.parametrize("typed", ["15 octobre", "October 15th", "15  OCTOBER"])
def test_a_day_reads_as_people_write_it(config, typed):
    edited = configs.load(("seasons.yml", "from: 15 October", f"from: {typed}"))
    assert edited[SeasonsSettings] == config[SeasonsSettings]
