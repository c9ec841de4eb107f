"""Dynamite sometimes breaks a cube around a swing's target, besides the swing's zone."""

import numpy as np

from minecake.base.columns import Ints, Mask, run_starts
from minecake.config.model import Config
from minecake.terrain.geometry import Boxes
from minecake_mining.swings.rolls import DYNAMITE, Rolls
from minecake_mining.swings.stats import MiningStats
from minecake_progression.enchants.settings import EnchantsSettings


def add_cubes(
    config: Config, zones: Boxes, targets: Ints, stats: MiningStats, rolls: Rolls
) -> tuple[Boxes, Ints, Mask]:
    """Put a cube after the zone of each swing whose Dynamite goes off.

    Return all the boxes, the swing that each is from, and which swings had a blast.
    """
    blasts = rolls.draws[:, DYNAMITE] < stats["dynamite"]
    swing_of_box = np.arange(len(zones)).repeat(1 + blasts)
    if len(swing_of_box) == len(zones):
        return zones, swing_of_box, blasts
    side = config[EnchantsSettings].dynamite_side
    boxes = zones[swing_of_box]
    is_cube = ~run_starts(swing_of_box)
    boxes.corner[is_cube] = targets[blasts] - side // 2
    boxes.size[is_cube] = side
    return boxes, swing_of_box, blasts
