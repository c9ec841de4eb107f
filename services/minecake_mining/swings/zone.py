"""The blocks that a swing hits: a plane facing the player, as it lies on their screen."""

import numpy as np

from minecake.base.columns import Floats, Ints, Mask, run_starts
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
    right, down = _RIGHT[side], _SCREEN_DOWN[tilt, side]
    top_left = target - right * _before_target(width) - down * _before_target(height)
    across = right * (width - 1)[:, None] + down * (height - 1)[:, None]
    return Boxes(top_left + np.minimum(across, 0), np.abs(across) + 1)


def with_cubes(boxes: Boxes, targets: Ints, blasts: Mask, side: int) -> tuple[Boxes, Ints]:
    """Each zone, then its Dynamite's cube if that went off; and the swing that each box is from."""
    swing = np.arange(len(boxes)).repeat(1 + blasts)
    if len(swing) == len(boxes):
        return boxes, swing
    both, is_cube = boxes[swing], ~run_starts(swing)
    both.corner[is_cube], both.size[is_cube] = targets[blasts] - side // 2, side
    return both, swing


def _before_target(side: Ints) -> Ints:
    """An odd side is centred on the target, and an even one starts at it."""
    return (side // 2 * (side % 2))[:, None]
