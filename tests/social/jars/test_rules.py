import pytest

from minecake_social.events.settings import EventsSettings
from minecake_social.jars.rules import Jar, with_harvest

TARGET = 1000


@pytest.fixture
def entry(config):
    """A jar has ten notches, and its full pace is that of twenty miners."""
    return config[EventsSettings].jar


def test_a_harvest_raises_the_jar_to_the_last_notch_that_it_passes(entry):
    assert with_harvest(Jar(), 299, 1, TARGET, entry) == Jar(filled=299, notch=2)


def test_a_crowd_fills_at_the_pace_of_twenty(entry):
    assert with_harvest(Jar(), 100, 20, TARGET, entry).filled == 100
    assert with_harvest(Jar(), 100, 40, TARGET, entry).filled == 50


def test_a_jar_stops_at_its_target(entry):
    assert with_harvest(Jar(), 5 * TARGET, 1, TARGET, entry) == Jar(filled=TARGET, notch=10)


def test_an_announced_notch_stays_when_the_target_is_raised(entry):
    assert with_harvest(Jar(filled=500, notch=5), 1, 1, 10 * TARGET, entry).notch == 5


def test_a_jar_looks_full_until_its_event_ends(entry):
    jar = Jar(opens_ms=60_000)
    assert jar.as_shown(TARGET, entry, 59_999).filled == TARGET
    assert jar.as_shown(TARGET, entry, 60_000).filled == 0
