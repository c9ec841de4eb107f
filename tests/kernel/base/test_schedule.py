import itertools
from datetime import datetime

from minecake.base.schedule import starts_around
from minecake_social.airdrops.settings import AirdropsSettings
from minecake_social.koth.settings import KothSettings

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
