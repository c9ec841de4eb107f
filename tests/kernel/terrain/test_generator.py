import hashlib
import math

import numpy as np
import pytest

from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import Block
from minecake.terrain import chunks
from minecake.terrain.generator import Generator
from minecake.terrain.geometry import position
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import generation_of, space_of
from tests.harness import configs

PERCENTS = {
    "miel": [30, 1, 0.1, 0.01, 0.001],
    "chocolat": [1, 0.01, 0.001, 0.0001, 0.000009],
    "cookie": [99.88891, 0.1, 0.01, 0.001, 0.00009],
    "glace": [1, 0.01, 0.001, 0.0001, 0.000009],
    "caramel": [1, 0.01, 0.001, 0.0001, 0.000009],
}
SIDE = np.arange(-256, 256)


def epoch_of(config, world="miel", seed=b"one seed"):
    generation = generation_of(catalogue(config).worlds[world])
    return Epoch(
        space=world, number=1, seed=seed, generation=generation, last_loss=0, last_loss_ms=0
    )


def layer(y):
    return position(SIDE[:, None], np.array(y), SIDE).ravel()


def assert_follows(counts, percents):
    total = counts.sum()
    for count, percent in zip(counts[Block.COMMON :], percents, strict=True):
        share = percent / 100
        assert abs(count - total * share) <= 4 * math.sqrt(total * share * (1 - share)) + 1


@pytest.mark.parametrize("world", PERCENTS)
def test_drawn_rarities_follow_the_configured_rates(config, world):
    generator = Generator([epoch_of(config, world)])
    counts = sum(np.bincount(generator.untouched(0, layer(y)), minlength=7) for y in range(1, 129))
    assert counts.sum() > 33_000_000
    assert_follows(counts, PERCENTS[world])


def test_regrowth_is_a_fresh_draw_at_the_same_rates(config):
    generator, positions = Generator([epoch_of(config)]), layer(50)
    first = generator.untouched(0, positions)
    lives = [generator.regrown(0, positions, np.array(claim), first.take) for claim in range(1, 21)]
    assert_follows(np.bincount(np.concatenate(lives), minlength=7), PERCENTS["miel"])
    for other in (first, lives[1]):
        both = ((other == Block.COMMON) & (lives[0] == Block.COMMON)).mean()
        assert both == pytest.approx(0.3 * 0.3, abs=0.003)


def test_there_are_no_veins_and_seeds_are_unrelated(config):
    generator = Generator([epoch_of(config), epoch_of(config, seed=b"two seed")])
    here = generator.untouched(0, layer(9)) == Block.COMMON
    for which, offset in ((0, 1), (0, 1 << 16), (0, 1 << 32), (1, 0)):
        there = generator.untouched(which, layer(9) + offset) == Block.COMMON
        assert (here & there).mean() == pytest.approx(0.3 * 0.3, abs=0.003)


def test_the_two_rarest_never_regrow_as_themselves():
    generator = Generator(
        [epoch_of(configs.load(configs.rates(epic=30, legendary=35, diabetic=34)))]
    )
    before = generator.untouched(0, layer(9))
    after = generator.regrown(0, layer(9), np.array(1), before.take)
    assert set(before[before == after]) == {Block.MASS, Block.EPIC}


def test_a_column_has_air_then_mass_then_ore_then_its_floor():
    config = configs.load(configs.ALL_COMMON)
    column = chunks.column(epoch_of(config), -1, 3)
    layers = [set(blocks.ravel()) for blocks in column[::-1]]
    assert layers == [{Block.AIR}] * 3 + [{Block.MASS}] * 2 + [{Block.COMMON}] * 378 + [
        {Block.FLOOR}
    ]


def test_a_stored_seed_keeps_giving_the_same_terrain(config):
    column = chunks.column(epoch_of(config), -1, 3)
    assert hashlib.sha256(column.tobytes()).hexdigest()[:16] == "1fc76ba28dd78f49"


def test_the_seed_stays_out_of_logs(config):
    assert "seed" not in repr(space_of(config, epoch_of(config)))
