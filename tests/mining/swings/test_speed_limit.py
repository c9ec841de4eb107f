import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from minecake.catalogue.settings import ToolsSettings
from minecake_mining.swings.speed_limit import check_speed

START_MS = 1_800_000_000_000


def test_a_burst_of_forty_then_twenty_a_second(config):
    rules, state, allowed = config[ToolsSettings].swings, b"", []
    for tick in range(21):
        paced = check_speed(state, np.full(50, 7), START_MS + 50 * tick, rules)
        state = paced.state
        allowed.append(int(paced.allowed.sum()))
    assert allowed == [40] + [1] * 20


@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 50, 120, 1500, 1501, 5000]),
            st.lists(st.integers(1, 4), max_size=6),
            st.sampled_from([1, 15]),
        ),
        max_size=30,
    )
)
def test_it_agrees_with_a_bucket_for_each_player(config, ticks):
    rules, state, now, buckets = config[ToolsSettings].swings, b"", START_MS, {}
    for wait, few, times in ticks:
        now += wait
        paced = check_speed(state, np.array(few * times, np.int64), now, rules)
        state = paced.state
        for index, session in enumerate(few * times):
            credit_ms, last, streak = buckets.get(session, (2000, 0, 0))
            credit_ms = min(2000, credit_ms + now - last)
            streak = streak if now - last <= 1500 else 0
            allowed = credit_ms >= 50
            assert paced.allowed[index] == allowed
            assert not allowed or paced.streak[index] == streak
            buckets[session] = credit_ms - 50 * allowed, now, streak + allowed


def test_players_who_stopped_are_forgotten(config):
    rules = config[ToolsSettings].swings
    crowd = check_speed(b"", np.arange(1, 200), START_MS, rules).state
    alone = check_speed(b"", np.array([1]), START_MS + 9000, rules).state
    assert check_speed(crowd, np.array([1]), START_MS + 9000, rules).state == alone
