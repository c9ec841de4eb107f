import itertools
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake import calendar
from minecake.config.problems import ConfigError
from minecake.game.gear import GearSettings, SetsSettings
from minecake.game.seasons import SeasonsSettings
from minecake.game.together import AirdropsSettings, KothSettings
from minecake_social.koth.rules import Round, advanced
from tests.harness import configs

HOUR_MS = 3600_000


def ms(instant):
    return round(datetime.fromisoformat(instant).timestamp() * 1000)


def gaps_in_hours(schedule, start, count):
    starts = [ms(start)]
    for _ in range(count):
        last, following = calendar.starts_around(schedule, starts[-1])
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
    edge = calendar.next_season_change_ms(config, at_ms)
    assert calendar.out_of_season(config, edge - 1) == calendar.out_of_season(config, at_ms)
    for period in calendar.seasons(config, at_ms).values():
        assert period.start_ms - 385 * 24 * HOUR_MS < at_ms < period.shop_end_ms
        assert abs(period.shop_end_ms - period.end_ms - 7 * 24 * HOUR_MS) <= HOUR_MS


@pytest.mark.parametrize("typed", ["15 octobre", "October 15th", "15  OCTOBER"])
def test_a_day_reads_as_people_write_it(config, typed):
    edited = configs.load(("seasons.yml", "from: 15 October", f"from: {typed}"))
    assert edited[SeasonsSettings] == config[SeasonsSettings]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("seasons.yml", "from: 15 October", "from: 10-11"), "is not a day that every year has"),
        (("seasons.yml", "to: 16 February", "to: 29 février"), "is not a day that every year has"),
        (("seasons.yml", "[flocons, ", "[sell, "), "the name 'sell' is used twice"),
        (("gear.yml", "kind: damage", "kind: damages"), "did you mean 'damage'"),
        (("gear.yml", "currency: gems", "currency: gem"), "there is no currency 'gem'"),
        (("koth.yml", "every-minutes: 240", "every-minutes: 250"), "must divide a day"),
        (("seasons.yml", '"scroll:noel": 1 000, ', ""), "'scroll:noel' can never be obtained"),
    ],
)
def test_a_mistake_is_named(edit, cause):
    with pytest.raises(ConfigError, match=cause):
        configs.load(edit)


def test_the_shipped_catalogues_are_whole(config):
    types, sets = config[GearSettings].types, config[SetsSettings].sets
    assert [one.slot for one in types.values()] == ["hand"] * 7 + ["head", "chest", "legs", "feet"]
    assert all(len(one.enchants) >= 4 and len(one.awakenings) >= 10 for one in types.values())
    pools = [key for one in types.values() for key in (*one.enchants, *one.awakenings)]
    assert len(set(pools)) == len(pools)
    assert sets["halloween"].keys() - sets["saint_valentin"].keys() == {"trident"}
    assert (len(sets["halloween"]), len(config[SeasonsSettings].seasons)) == (10, 8)


@given(st.lists(st.tuples(st.integers(0, 9000), st.none() | st.sets(st.integers(1, 2)))))
def test_a_gang_wins_only_by_time_that_it_spent_alone(reports):
    state, now_ms, alone_ms, last = Round(0, 60_000, 0, 0, False, False, 0, False), 0, {}, None
    for wait_ms, gangs in reports:
        now_ms += wait_ms
        if last and len(last) == 1:
            alone_ms[min(last)] = alone_ms.get(min(last), 0) + wait_ms
        state, last = advanced(state, gangs, now_ms, 10_000), gangs
        assert state.held_ms <= alone_ms.get(state.gang, 0) or state.is_over
        if state.is_over:
            assert alone_ms[state.gang] >= 10_000 if state.gang else now_ms >= 60_000
            return
