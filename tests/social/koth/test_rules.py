from hypothesis import given
from hypothesis import strategies as st

from minecake_social.koth.rules import Round, advanced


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
