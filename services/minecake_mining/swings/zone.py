"""A swing hits a zone: a plane of blocks that faces the player, as it lies on their screen."""

import numpy as np

from minecake.base.columns import Floats, Ints
from minecake.terrain.geometry import Boxes

STEEP_PITCH = 45

# For a yaw of 0, 90, 180 and 270 degrees.
_FORWARD = np.array([(0, 0, 1), (-1, 0, 0), (0, 0, -1), (1, 0, 0)])
_RIGHT = np.array([(-1, 0, 0), (0, 0, -1), (1, 0, 0), (0, 0, 1)])
# Towards the bottom of the screen when looking up, ahead and down, then by yaw.
_SCREEN_DOWN = np.array([_FORWARD, [(0, -1, 0)] * 4, -_FORWARD])


def zones(target: Ints, yaw: Floats, pitch: Floats, width: Ints, height: Ints) -> Boxes:
    side = ((yaw % 360 + 45) // 90).astype(np.int64) % 4
    tilt = 1 + (pitch > STEEP_PITCH) - (pitch < -STEEP_PITCH)
    right = _RIGHT[side]
    down = _SCREEN_DOWN[tilt, side]
    top_left = target - right * _before_target(width) - down * _before_target(height)
    across = right * (width - 1)[:, None] + down * (height - 1)[:, None]
    return Boxes(top_left + np.minimum(across, 0), np.abs(across) + 1)


def _before_target(side: Ints) -> Ints:
    """An odd side is centred on the target, and an even one starts at it."""
    return (side // 2 * (side % 2))[:, None]
