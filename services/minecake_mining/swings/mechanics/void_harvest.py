"""Void Harvest sometimes doubles all that a swing gives in the lowest layers of a world."""

from collections.abc import Sequence

import numpy as np

from minecake.base.columns import Ints, Mask
from minecake.config.model import Config
from minecake.terrain.space import Space
from minecake_mining.swings.rolls import VOID_HARVEST, Rolls
from minecake_mining.swings.stats import MiningStats
from minecake_progression.enchants.settings import EnchantsSettings

MULTIPLIER = 2


def triggered(
    config: Config,
    spaces: Sequence[Space],
    space: Ints,
    targets: Ints,
    stats: MiningStats,
    rolls: Rolls,
) -> Mask:
    """Say which swings it doubles. It does not apply in a mine, half of which is that low."""
    layers = config[EnchantsSettings].void_layers
    tops = [one.epoch.generation.min_y + (0 if one.is_mine else layers) for one in spaces]
    is_deep = targets[:, 1] < np.array(tops, np.int64)[space]
    harvests: Mask = is_deep & (rolls.draws[:, VOID_HARVEST] < stats["void_harvest"])
    return harvests
