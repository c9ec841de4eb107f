from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from minecake_social.koth.rules import FRESH_MS, Round, advanced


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


HOLD_MS = 10_000
HELD = Round(
    start_ms=0,
    end_ms=60_000,
    gang=1,
    held_ms=2000,
    is_contested=False,
    is_ticking=True,
    counted_ms=2000,
    is_over=False,
)


def test_a_second_gang_in_the_zone_pauses_the_clock():
    contested = advanced(HELD, {1, 2}, 3000, HOLD_MS)
    assert contested.is_contested
    assert advanced(contested, {1}, 5000, HOLD_MS).held_ms == 3000


def test_a_gang_that_takes_the_zone_starts_from_zero():
    taken = advanced(HELD, {2}, 3000, HOLD_MS)
    assert (taken.gang, taken.held_ms) == (2, 0)


def test_a_long_silence_counts_only_while_the_last_report_was_fresh():
    assert advanced(HELD, {1}, 50_000, HOLD_MS).held_ms == HELD.held_ms + FRESH_MS


def test_a_round_that_runs_out_of_time_has_no_winner():
    ended = advanced(replace(HELD, counted_ms=59_000), {1}, 60_000, HOLD_MS)
    assert (ended.is_over, ended.gang) == (True, 0)
