from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.base.instants import read_instant, read_length
from minecake.base.refusal import Refused

PARIS = ZoneInfo("Europe/Paris")


def ms(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


NOW = ms("2040-05-20T16:00+02:00")


@pytest.mark.parametrize(
    ("seconds", "ways"),
    [
        (
            5400,
            ["90m", "90 min", "1h30", "1 h 30", "1H30", "1h 30min", "1,5h", "1.5 hours", " 1h30 "],
        ),
        (7 * 86_400, ["7d", "7j", "7\u00a0jours", "1w", "1 semaine"]),
    ],
)
def test_a_length_is_read_as_people_type_it(seconds, ways):
    assert {read_length(way) for way in ways} == {seconds * 1000}


@pytest.mark.parametrize(
    "typed",
    [
        *("1h30min", "il y a 1h30", "à 14h30", "14:30:00", "aujourd'hui 14h30"),
        *("il y a 90 min", "90m ago", "14:30", "2040-05-20 14:30", "2040-05-20T14:30:00"),
        *("20/05/2040 14h30", "5/20/2040 14:30", "20.05.2040 à 14h30", "2040-05-20 12:30 UTC"),
        *("2040-05-20t12:30z", "2040-05-20 13:30+01:00", "2040-05-20 14:30 CEST"),
    ],
)
def test_an_instant_is_read_as_people_type_it(typed):
    assert read_instant(typed, NOW, PARIS) == ms("2040-05-20T14:30+02:00")


def test_yesterday_starts_at_midnight_unless_an_hour_follows():
    assert read_instant("hier", NOW, PARIS) == ms("2040-05-19T00:00+02:00")
    assert read_instant("Hier à 14h", NOW, PARIS) == ms("2040-05-19T14:00+02:00")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2", "not-an-instant"),
        ("0h", "not-an-instant"),
        ("-2h", "not-an-instant"),
        ("2040-02-30", "not-an-instant"),
        ("25:00", "not-an-instant"),
        ("2040-05-20 14:30 EST", "not-an-instant"),
        ("03/04/2040", "two-readings"),
        ("14h30", "two-readings"),
        ("2039-10-30 02:30", "clocks-changed"),
        ("2040-03-25 02:30", "clocks-changed"),
        ("11y", "too-long"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(typed, why):
    with pytest.raises(Refused) as raised:
        read_instant(typed, NOW, PARIS)
    assert raised.value.phrase.key == f"time.{why}"


@given(st.text("0123456789-/:.,+ hdTZ", max_size=30))
def test_any_text_is_an_instant_or_a_refusal(typed):
    try:
        assert isinstance(read_instant(typed, NOW, PARIS), int)
    except Refused as refused:
        assert refused.phrase.key.startswith("time.")  # noqa: PT017
