import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.catalogue.settings import ToolsSettings
from minecake_mining.swings.speed_limit import SpeedLimit
from minecake_mining.swings.stats import STATS
from tests.harness.proxy import refusals_of

START_MS = 1_800_000_000_000


def swing(limit, config, holders, at_ms):
    """Count the swings that the limit allows. Return which those are, and the streaks."""
    rules, stats = config[ToolsSettings].swings, np.zeros(len(holders), STATS)
    stats["holder"] = holders
    times_us = np.full(len(holders), at_ms * 1000)
    streaks = limit.check(stats, times_us, rules)
    allowed = stats["refusal"] == 0
    limit.count(stats["holder"][allowed], times_us[allowed], rules)
    return allowed, streaks


def test_a_burst_of_forty_then_twenty_a_second(config):
    limit = SpeedLimit()
    allowed = [swing(limit, config, [7] * 50, START_MS + 50 * tick)[0].sum() for tick in range(21)]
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
    limit, now, buckets = SpeedLimit(), START_MS, {}
    for wait, few, times in ticks:
        now += wait
        are_allowed, streaks = swing(limit, config, few * times, now)
        for index, holder in enumerate(few * times):
            credit_ms, last, streak = buckets.get(holder, (2000, 0, 0))
            credit_ms = min(2000, credit_ms + now - last)
            streak = streak if now - last <= 1500 else 0
            allowed = credit_ms >= 50
            assert are_allowed[index] == allowed
            if allowed:
                assert streaks[index] == streak
                buckets[holder] = credit_ms - 50, now, streak + 1


@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(1, 60)), max_size=40))
def test_however_batches_are_dated_a_period_gives_only_its_own_swings(config, batches):
    limit = SpeedLimit()
    counted = sum(swing(limit, config, [7] * n, START_MS + ms)[0].sum() for ms, n in batches)
    times = [ms for ms, _ in batches] or [0]
    assert counted <= 40 + (max(times) - min(times)) // 50


def test_players_are_forgotten_once_no_batch_can_be_dated_before_their_rest(config):
    limit = SpeedLimit()
    swing(limit, config, range(1, 200), START_MS)
    swing(limit, config, [7] * 40, START_MS + 100_000)
    limit.forget_the_rested(START_MS + 121_000)
    assert len(limit) == 1
    assert not swing(limit, config, [7], START_MS + 100_000)[0].any()


@pytest.mark.parametrize("trick", ["reconnecting", "rejoining", "backdating", "an empty batch"])
async def test_no_trick_gets_more_swings_than_a_second_allows(rich_game, trick):
    game = rich_game
    game.clock.stop()
    alice = await game.player(world="miel")
    counted = 0
    for x in range(5):
        game.clock.skip(0.2)
        if trick == "reconnecting":
            await alice.proxy.close()
            alice.proxy = await game.connect("survival-1")
        elif trick == "rejoining":
            alice = await game.player(world="miel")
        batch = alice.proxy.batch([alice.at(x, z=z) for z in range(40)])
        batch.time_ms -= {"backdating": 115_000 - 2000 * x, "an empty batch": 3000}.get(trick, 0)
        counted += sum((await alice.proxy.swing(batch)).broken)
        await alice.proxy.send()
    assert 40 <= counted <= 60


async def test_catching_up_after_an_outage_refuses_nothing(rich_game):
    rich_game.clock.stop()
    alice = await rich_game.player(world="miel")
    held_back = []
    for x in range(20):
        rich_game.clock.skip(1)
        held_back.append(alice.proxy.batch([alice.at(x, z=z) for z in range(20)]))
    assert [sum((await alice.proxy.swing(batch)).broken) for batch in held_back] == [20] * 20


async def test_the_limit_holds_whichever_replica_runs_a_batch(rich_game):
    game = rich_game
    await game.start("mining 2")
    game.clock.stop()
    alice = await game.player(world="miel")
    counted = []
    for tick in range(8):
        game.clock.skip(0.1)
        results = await alice.proxy.send(*(alice.at(tick, z=z) for z in range(25)))
        counted.append(sum(results.broken))
    assert counted == [25, 17, 2, 2, 2, 2, 2, 2]
    assert refusals_of(results) == dict.fromkeys(range(2, 25), "TOO_FAST")
    assert await alice.items() == {"miel:common": 54}
