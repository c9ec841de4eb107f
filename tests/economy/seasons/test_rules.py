from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake_economy.seasons import rules
from minecake_economy.seasons.settings import SeasonsSettings
from tests.harness import configs

HOUR_MS = 3600_000


def ms(instant):
    return round(datetime.fromisoformat(instant).timestamp() * 1000)


def period_at(config, season, instant):
    return rules.season_periods(config, ms(instant))[season]


def test_a_season_can_run_into_the_next_year(config):
    period = period_at(config, "nouvel_an", "2028-01-03T12:00+01:00")
    assert period.year == 2027
    assert period.start_ms == ms("2027-12-27T00:00+01:00")
    assert period.end_ms == ms("2028-01-08T00:00+01:00")


def test_a_period_gives_way_to_the_next_once_its_shop_closes(config):
    assert period_at(config, "nouvel_an", "2028-01-14T23:59+01:00").year == 2027
    assert period_at(config, "nouvel_an", "2028-01-15T00:00+01:00").year == 2028


def test_a_currency_is_out_of_season_as_soon_as_its_season_ends(config):
    end_ms = ms("2028-01-08T00:00+01:00")
    assert "confettis" not in rules.out_of_season(config, end_ms - 1)
    assert "confettis" in rules.out_of_season(config, end_ms)


def test_the_next_change_is_the_nearest_edge_of_any_season(config):
    end_ms = ms("2028-01-08T00:00+01:00")
    assert rules.next_season_change_ms(config, end_ms - 1) == end_ms


def test_days_are_counted_in_the_seasons_time_zone(config):
    assert rules.season_date(config, ms("2027-12-31T23:30Z")) == date(2028, 1, 1)


@given(at_ms=st.integers(ms("2026-01-01T00:00Z"), ms("2100-01-01T00:00Z")))
def test_nothing_changes_with_the_seasons_before_their_next_edge(config, at_ms):
    edge = rules.next_season_change_ms(config, at_ms)
    assert rules.out_of_season(config, edge - 1) == rules.out_of_season(config, at_ms)
    for period in rules.season_periods(config, at_ms).values():
        assert period.start_ms - 385 * 24 * HOUR_MS < at_ms < period.shop_end_ms
        assert abs(period.shop_end_ms - period.end_ms - 7 * 24 * HOUR_MS) <= HOUR_MS


@pytest.mark.parametrize("typed", ["15 octobre", "October 15th", "15  OCTOBER"])
def test_a_day_reads_as_people_write_it(config, typed):
    edited = configs.load(("seasons.yml", "from: 15 October", f"from: {typed}"))
    assert edited[SeasonsSettings] == config[SeasonsSettings]
