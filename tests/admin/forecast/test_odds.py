import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minecake_admin.forecast.odds import Need, wait_for


@settings(max_examples=6)
@given(st.lists(st.tuples(st.integers(1, 150), st.floats(0.01, 0.3)), min_size=1, max_size=3))
def test_the_odds_are_those_of_drawing_block_after_block(needs):
    dice, wait = np.random.default_rng(1), wait_for([Need(*need) for need in needs])
    counts, chances = map(np.array, zip(*needs, strict=True))
    lacking, blocks = np.tile(counts, (10_000, 1)), np.zeros(10_000)
    while (left := np.maximum(lacking, 0).sum(axis=1)).any():  # it takes at least that many more
        lacking -= dice.multinomial(left, [*chances, 1 - chances.sum()])[:, :-1]
        blocks += left
    assert wait.mean == pytest.approx(blocks.mean(), rel=0.03)
    shares = np.array([0.5, 0.9])
    assert wait.quantiles(shares) == pytest.approx(np.quantile(blocks, shares), rel=0.05, abs=1)
