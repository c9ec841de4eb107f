import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.balance.endgame import finishes, incomes
from minecake.config.problems import ConfigError
from minecake.enchanting import affordable
from minecake.game import endgame
from minecake.game.rewards import draw
from minecake_progression.fragments.rules import merged
from tests.harness import configs


@given(level=st.integers(0, 49), budget=st.integers(0, 10**8))
def test_levels_cost_the_same_together_as_one_by_one(config, level, budget):
    enchant = config[endgame.EnchantsSettings].enchants["gems"]
    count = affordable(enchant, level, enchant.max - level, budget)
    each = [60_000 + 50_000 * (n - 1) for n in range(level + 1, enchant.max + 1)]
    assert enchant.price(level, count) == sum(each[:count]) <= budget
    assert count == len(each) or sum(each[: count + 1]) > budget


@given(counts=st.lists(st.integers(0, 500), min_size=5, max_size=5))
def test_merging_keeps_the_worth_and_leaves_nothing_to_merge(config, counts):
    held = Counter({f"fragment:xp{level}": n for level, n in enumerate(counts, start=1)})
    changes = merged(config[endgame.FragmentsSettings], ["xp"], held)
    assert sum(change * 3 ** int(item[-1]) for item, change in changes.items()) == 0
    held.update(changes)
    assert all(0 <= held[f"fragment:xp{level}"] < 3 for level in range(1, 5))


def test_each_reward_has_as_many_outcomes_as_its_weight(config):
    for crate in config[endgame.CratesSettings].crates.values():
        total = sum(reward.weight for reward in crate.rewards)
        drawn = Counter(draw(crate.rewards, lambda _, n=n: n) for n in range(total))
        assert drawn == {reward: reward.weight for reward in crate.rewards}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("crates.yml", '"pet:licorne"', '"pet:lapin"'), "'pet:licorne' can never be obtained"),
        (("crates.yml", '"pet:licorne"', '"pet:licorn"'), "did you mean 'pet:licorne'"),
        (("currencies.yml", "    mined: 0.005\n", ""), "there is no gain 'shards'"),
        (("enchants.yml", "per-pickaxe-level: 5", "per-pickaxe-level: 1"), "best pickaxe holds"),
        (("hud.yml", "  gems:", "  gemz:"), "there is no placeholder 'gemz'"),
        (
            ("currencies.yml", "  gems:", '  dust: {name: D, symbol: d, colour: "#FFFFFF", '
             "mined: 1}\n  gems:"),
            "can never be spent",
        ),
    ],
)  # fmt: skip
def test_config_check_proves_that_all_can_be_obtained_and_spent(edit, cause):
    with pytest.raises(ConfigError, match=cause):
        configs.load(edit)


def test_the_balance_tool_counts_perks_and_times_each_catalogue(config):
    income = incomes(config)
    assert income["tokens"].bare == pytest.approx(15 * 20 * 3600 / 100)
    with_dynamite = 1 + 18 * 0.05 / 15
    assert income["tokens"].enchanted == pytest.approx(income["tokens"].bare * 2 * with_dynamite)
    assert income["tokens"].best > income["tokens"].enchanted * 1.25 * 1.2 * 1.1

    plain = ("systems.yml", "enchants: on", "enchants: off")
    ends = finishes(configs.load(plain, ("pets.yml", "level: 10 000", "level: 1M")))
    assert "enchants" not in ends
    assert ends["pets"].hours == pytest.approx(6 * 190e6 / income["blocks"].bare, rel=0.01)
    assert ends["skins"].hours == pytest.approx(250_000 / income["tokens"].bare, rel=0.4)
    assert 81 < ends["fragments"].hours * income["blocks"].bare * 4e-6 < 100
    assert all(0 < end.hours < math.inf for end in finishes(config).values())
