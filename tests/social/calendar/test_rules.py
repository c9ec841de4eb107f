import itertools
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.config.problems import ConfigError
from minecake_social.calendar import rules
from minecake_social.calendar.settings import Entry
from tests.harness import configs

PARIS = ZoneInfo("Europe/Paris")


def ms(instant):
    return round(datetime.fromisoformat(instant).timestamp() * 1000)


def timing(at, every=None, until=None):
    return Entry(at=at, every=every, until=until, airdrop=True).timing


def coming(after, count, *when):
    starts = itertools.islice(rules.starts(timing(*when), PARIS, ms(after)), count)
    return [f"{datetime.fromtimestamp(one / 1000, PARIS):%m-%d %H:%M%z}"[:-2] for one in starts]


def test_a_time_that_is_skipped_or_comes_twice_is_due_once():
    spring = ["03-27 02:30+01", "03-28 03:30+02", "03-29 02:30+02"]
    assert coming("2027-03-27T00:00Z", 3, "2h30", "day") == spring
    autumn = ["10-30 02:30+02", "10-31 02:30+02", "11-01 02:30+01"]
    assert coming("2027-10-30T00:00Z", 3, "02:30", "tous les jours") == autumn


@pytest.mark.parametrize(
    ("when", "starts"),
    [
        (("2027-03-20 18:00",), ["03-20 18:00+01"]),
        (("2027-03-20 à 18h", "semaine"), ["03-20 18:00+01", "03-27 18:00+01", "04-03 18:00+02"]),
        (("2027-03-06 18:00", "2 weeks", "2027-04-03"), ["03-20 18:00+01", "04-03 18:00+02"]),
        (("18:00", "Les samedis et dimanches", "2027-03-21"), ["03-20 18:00+01", "03-21 18:00+01"]),
        (("18:00", "le week-end", "2027-03-21"), ["03-20 18:00+01", "03-21 18:00+01"]),
        (("8h", "du dimanche au mardi", "2027-03-22"), ["03-21 08:00+01", "03-22 08:00+01"]),
        (("2027-01-31 9:00", "mois"), ["03-31 09:00+02", "04-30 09:00+02", "05-31 09:00+02"]),
        (("0:10", "45 minutes"), ["03-19 01:40+01", "03-19 02:25+01", "03-19 03:10+01"]),
    ],
)
def test_each_kind_of_recurrence(when, starts):
    assert coming("2027-03-19T00:00Z", 3, *when) == starts


@given(
    st.sampled_from(["day", "3 days", "month", "friday, sunday", "5h"]),
    st.integers(0, 23),
    st.lists(st.integers(1, 40 * 3600_000), min_size=1, max_size=40),
    st.sampled_from(["2027-03-20", "2027-10-20"]),
)
def test_looking_at_any_instants_never_finds_an_occurrence_twice(every, hour, gaps, day):
    when = timing(f"{day} {hour}:30", every)
    mark = now = ms(f"{day}T00:00Z") - 2 * 3600_000
    due = set(itertools.islice(rules.starts(when, PARIS, now), 400))
    for gap in gaps:
        now += gap
        latest = rules.latest_start(when, PARIS, mark, now)
        assert latest == max((one for one in due if mark < one <= now), default=None)
        mark = latest or mark


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("at: 02/01/2027 18:00, airdrop: on", "entry-bad-start"),
        ("at: 2027-02-30 18:00, airdrop: on", "entry-bad-start"),
        ("at: 18h, airdrop: on", "entry-needs-a-date"),
        ("at: 18h, every: week, airdrop: on", "entry-needs-a-date"),
        ("every: often, airdrop: on", "entry-bad-recurrence"),
        ("at: 2027-02-02, every: day, until: 2027-01-01, airdrop: on", "entry-bad-end"),
        ("every: day", "entry-starts-one-thing"),
        ("every: 1h, event: {multiplier: 2, minutes: 61}", "entry-overlaps-itself"),
        ("every: 1h, event: {multiplier: 2, minutes: 5, world: mars}", "unknown-world"),
        ("every: 1h, boost: {multiplier: 2, minutes: 5, gain: luck}", "unknown-gain"),
    ],
)
def test_a_wrong_entry_is_explained(entry, code):
    with pytest.raises(ConfigError) as raised:
        configs.load(("calendar.yml", "\nentries: {}", f"\nentries: {{one: {{{entry}}}}}"))
    assert [problem.explanation.code for problem in raised.value.problems] == [code]


def test_the_files_own_examples_are_valid():
    text = configs.edited()["calendar.yml"].decode()
    examples = text[text.index("# entries:") :]
    configs.load(("calendar.yml", examples, examples.replace("\n# ", "\n")[2:-12]))
