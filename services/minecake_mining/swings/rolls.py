"""Draw each swing's random numbers, the same however its batch is bundled, and on a resend."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake.base.columns import Floats, Ints
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.terrain.generator import Generator, generator_for
from minecake.terrain.space import Space
from minecake_mining.swings.batch import Batch

PURPOSES = {"xp": 0, "dynamite": 1, "void_harvest": 2}
"""Each draw is keyed by its purpose, which a resend relies on. A new mechanic counts from 1000."""
_FIRST_TREASURE_PURPOSE = 3
XP, DYNAMITE, VOID_HARVEST = range(3)
"""These are the first columns of `Rolls.draws`."""


@dataclass(frozen=True)
class Rolls:
    generator: Generator
    salt: Ints
    """Each swing has its batch's salt, for the draws that are made block by block."""
    draws: Floats
    """Each swing has a row, with a column for each of PURPOSES and then for each treasure."""


def roll(
    config: Config,
    batches: Sequence[Batch],
    rows: Sequence[slice],
    spaces: Sequence[Space],
    space: Ints,
) -> Rolls:
    """Draw for the swings that count. `rows` says which entries of `space` are each batch's."""
    counts = [own.stop - own.start for own in rows]
    salt = np.array([batch.salt for batch in batches], np.int64).repeat(counts)
    place_in_batch = np.concatenate([np.arange(count) for count in counts])
    generator = generator_for(*(one.epoch for one in spaces))
    subjects = place_in_batch[:, None] | config.derive(_purposes)
    return Rolls(generator, salt, generator.roll(space[:, None], subjects, salt[:, None]))


def _purposes(config: Config) -> Ints:
    of_treasures = _FIRST_TREASURE_PURPOSE + np.arange(len(treasures(config)))
    return np.array([*PURPOSES.values(), *of_treasures], np.int64) << 48
