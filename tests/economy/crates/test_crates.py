import itertools
import secrets
from collections import Counter

from minecake.ledger.rewards import draw
from minecake.v1.crate_pb2 import GetCratesRequest, OpenCrateRequest
from minecake_economy.crates.settings import CratesSettings
from tests.harness.waiting import refused, successes


async def test_a_key_opens_one_draw_at_the_odds_shown(game, monkeypatch):
    rolls = itertools.count()  # so every roll comes up equally often
    monkeypatch.setattr(secrets, "randbelow", lambda limit: next(rolls) % limit)
    alice = await game.player(rank=5, holding={"key:pet": 1000})
    for _ in range(10):
        await alice.run("/crate pet open max")
    await refused("NOT_ENOUGH", alice.run("/crate pet open"))
    held = await alice.items()
    _, crate = (await alice.call(GetCratesRequest)).crates
    assert sum(held[reward.gives] for reward in crate.rewards) == 1000
    assert [held[one.gives] for one in crate.rewards] == [10 * one.percent for one in crate.rewards]


async def test_a_crate_needs_its_rank_and_opens_a_hundred_times_at_most(game):
    alice = await game.player(rank=3, holding={"key:pet": 1000})
    await refused("RANK_TOO_LOW", alice.run("/crate pet open"))
    alice = await game.player(rank=5)
    await refused("TOO_MANY", alice.call(OpenCrateRequest, crate="pet", count=101))


async def test_of_several_openings_with_one_key_one_succeeds(game):
    alice = await game.player(rank=3, holding={"key:vote": 1})
    assert len(await successes(*(alice.run("/crate vote open") for _ in range(4)))) == 1
    assert await alice.wait_for("reward")


def test_each_reward_has_as_many_outcomes_as_its_weight(config):
    for crate in config[CratesSettings].crates.values():
        total = sum(reward.weight for reward in crate.rewards)
        drawn = Counter(draw(crate.rewards, lambda _, n=n: n) for n in range(total))
        assert drawn == {reward: reward.weight for reward in crate.rewards}
