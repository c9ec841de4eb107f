import hashlib
import math
from dataclasses import replace

import numpy as np
import pytest

from minecake.catalogue.kinds import Block
from minecake.terrain import log
from minecake.terrain.geometry import coordinates
from minecake.terrain.sections import Sections
from minecake.terrain.spaces import space_of
from tests.harness import configs
from tests.harness.terrain import column_of, drawn, epoch_of, plan_of

PERCENTS = {
    "miel": [30, 1, 0.1, 0.01, 0.001],
    "chocolat": [1, 0.01, 0.001, 0.0001, 0.000009],
    "cookie": [99.88891, 0.1, 0.01, 0.001, 0.00009],
    "glace": [1, 0.01, 0.001, 0.0001, 0.000009],
    "caramel": [1, 0.01, 0.001, 0.0001, 0.000009],
}


def untouched(epoch, side, heights=(0, 31)):
    """Return a square of chunks, indexed by y, z and x."""
    chunks = [[drawn(epoch, x, z, heights) for x in range(side)] for z in range(side)]
    return np.block([list(map(column_of, row)) for row in chunks])


def lives(config, epoch, claims):
    """Break a box of 6 × 2 × 6 sections, and return what each claim would regrow there."""
    corners = [(x, 0, z) for x in (0, 32, 64) for z in (0, 32, 64)]
    claim = plan_of(space_of(config, epoch), corners, [(32, 32, 32)] * 9).claim(Sections(), 0)
    entry = log.parse_entry(bytes(8) + claim.log_entries[0])
    for version in claims:
        edit = log.regrowth(epoch, [replace(entry, version=version)])
        x, y, z = coordinates(edit.positions())
        blocks = np.zeros((32, 96, 96), np.uint8)
        blocks[y, z, x] = edit.blocks >> 12
        yield blocks


def assert_follows(counts, percents):
    total = counts.sum()
    for count, percent in zip(counts[Block.COMMON :], percents, strict=True):
        share = percent / 100
        assert abs(count - total * share) <= 4 * math.sqrt(total * share * (1 - share)) + 1


@pytest.mark.parametrize("world", PERCENTS)
def test_drawn_rarities_follow_the_configured_rates(config, world):
    counts = np.bincount(untouched(epoch_of(config, world), 32, (16, 143)).ravel(), minlength=7)
    assert counts.sum() > 33_000_000
    assert_follows(counts, PERCENTS[world])


def test_regrowth_is_a_fresh_draw_at_the_same_rates(config):
    regrown = list(lives(config, epoch_of(config), range(1, 21)))
    assert_follows(np.bincount(np.ravel(regrown), minlength=7), PERCENTS["miel"])
    for other in (untouched(epoch_of(config), 6), regrown[1]):
        both = ((other == Block.COMMON) & (regrown[0] == Block.COMMON)).mean()
        assert both == pytest.approx(0.3 * 0.3, abs=0.003)


def test_there_are_no_veins_and_seeds_are_unrelated(config):
    here, elsewhere = (
        untouched(epoch_of(config, seed=seed), 6) == Block.COMMON for seed in (b"one", b"two")
    )
    for there in (*(np.roll(here, 1, axis) for axis in range(3)), elsewhere):
        assert (here & there).mean() == pytest.approx(0.3 * 0.3, abs=0.003)


def test_the_two_rarest_never_regrow_as_themselves():
    config = configs.load(configs.rates(epic=30, legendary=35, diabetic=34))
    before, [after] = untouched(epoch_of(config), 6), lives(config, epoch_of(config), [1])
    assert set(before[before == after]) == {Block.MASS, Block.EPIC}


def test_a_column_has_air_then_mass_then_ore_then_its_floor():
    config = configs.load(configs.ALL_COMMON)
    column = column_of(drawn(epoch_of(config), -1, 3))
    layers = [set(blocks.ravel()) for blocks in column[::-1]]
    assert layers == [{Block.AIR}] * 3 + [{Block.MASS}] * 2 + [{Block.COMMON}] * 378 + [
        {Block.FLOOR}
    ]


def test_a_stored_seed_keeps_giving_the_same_terrain(config):
    column = column_of(drawn(epoch_of(config), -1, 3))
    assert hashlib.sha256(column.tobytes()).hexdigest()[:16] == "1fc76ba28dd78f49"


def test_the_seed_stays_out_of_logs(config):
    assert "seed" not in repr(space_of(config, epoch_of(config)))
