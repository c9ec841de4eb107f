from hypothesis import given
from hypothesis import strategies as st

from minecake.runtime.enchanting import affordable
from minecake_progression.enchants.settings import EnchantsSettings


@given(level=st.integers(0, 49), budget=st.integers(0, 10**8))
def test_levels_cost_the_same_together_as_one_by_one(config, level, budget):
    enchant = config[EnchantsSettings].enchants["gems"]
    count = affordable(enchant, level, enchant.max - level, budget)
    each = [60_000 + 50_000 * (n - 1) for n in range(level + 1, enchant.max + 1)]
    assert enchant.price(level, count) == sum(each[:count]) <= budget
    assert count == len(each) or sum(each[: count + 1]) > budget
