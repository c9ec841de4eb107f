"""Both forms of a section, and both views, agree with a model made of whole arrays."""

import random

import numpy as np
import pytest

from minecake.catalogue.kinds import Block
from minecake.terrain.chunks import Style
from minecake.terrain.sections import Sections
from minecake.terrain.spaces import space_of
from tests.harness.terrain import HIDDEN, column_of, drawn, epoch_of, plan_of

HEIGHTS = 64, 143


def dug(config, world, seed, boxes):
    """Return an epoch, and a mirror with holes in and around its chunk 0, 0."""
    dice, epoch, sections = random.Random(seed), epoch_of(config, world), Sections()
    corners = [[dice.randint(*r) for r in ((-8, 20), (76, 130), (-8, 20))] for _ in range(boxes)]
    sizes = [[dice.randint(1, 9) for _ in range(3)] for _ in corners]
    sections.apply(plan_of(space_of(config, epoch), corners, sizes).claim(sections, 0).edit)
    return epoch, sections


@pytest.mark.parametrize("boxes", [1, 30, 600])
@pytest.mark.parametrize("world", ["miel", "chocolat", "cookie"])
def test_the_compact_form_has_the_same_blocks_and_is_never_longer(config, world, boxes):
    epoch, sections = dug(config, world, boxes, boxes)
    plain, compact = (drawn(epoch, 0, 0, None, sections, Style(False, c)) for c in (False, True))
    assert (column_of(compact) == column_of(plain)).all()
    pairs = zip(compact.sections, plain.sections, strict=True)
    assert all(short.y == long.y and short.ByteSize() <= long.ByteSize() for short, long in pairs)
    assert compact.ByteSize() < plain.ByteSize() / 2


@pytest.mark.parametrize("seed", range(8))
def test_the_players_view_shows_what_touches_air_and_nothing_else(config, seed):
    epoch, sections = dug(config, "miel", seed, 25)
    rows = [
        [column_of(drawn(epoch, x, z, HEIGHTS, sections)) for x in (-1, 0, 1)] for z in (-1, 0, 1)
    ]
    truth = np.block(rows)
    is_seen = is_air = truth == Block.AIR
    for axis in range(3):
        is_seen = is_seen | np.roll(is_air, 1, axis) | np.roll(is_air, -1, axis)
    truth, is_seen = truth[:, 16:32, 16:32], is_seen[:, 16:32, 16:32]

    compact, plain = (
        column_of(drawn(epoch, 0, 0, HEIGHTS, sections, Style(True, c))) for c in (True, False)
    )
    assert (plain[is_seen] == truth[is_seen]).all()
    assert (compact[is_seen] == truth[is_seen]).all()
    assert ((compact == HIDDEN) | (compact == plain))[~is_seen].all()
    assert (compact[~is_seen] == HIDDEN).mean() > 0.5
