from datetime import date
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from minecake.base.periods import LENGTHS, Period, day_at, start_of

ZONES = st.sampled_from(["Europe/Paris", "America/Santiago", "Australia/Lord_Howe"]).map(ZoneInfo)


@given(st.integers(1_700_000_000_000, 2_200_000_000_000), st.sampled_from(LENGTHS), ZONES)
def test_an_instant_is_in_its_period_and_the_next_starts_where_that_ends(at_ms, length, zone):
    period = Period.around(length, day_at(at_ms, zone))
    end_ms = period.end_ms(zone)
    assert start_of(period.first_day, zone) <= at_ms < end_ms
    assert Period.around(length, day_at(end_ms - 1, zone)) == period
    assert Period.around(length, day_at(end_ms, zone)).first_day == period.day_after


def test_weeks_start_on_monday_and_months_on_the_first():
    sunday = date(2028, 2, 27).toordinal()
    week, month = Period.around("week", sunday), Period.around("month", sunday)
    assert date.fromordinal(week.first_day) == date(2028, 2, 21)
    assert month.day_after - month.first_day == 29
