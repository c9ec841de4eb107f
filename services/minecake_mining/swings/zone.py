"""A swing hits a zone: a plane of blocks that faces the player, as it lies on their screen."""

from minecake.base.columns import Record
from minecake.base.compiled import inlined
from minecake.terrain.geometry import STEP_X, STEP_Y, STEP_Z

STEEP_PITCH = 45

# Each is x and z, for a yaw of 0, 90, 180 and 270 degrees.
_FORWARD = (0, 1), (-1, 0), (0, -1), (1, 0)
_RIGHT = (-1, 0), (0, -1), (1, 0), (0, 1)


@inlined
def set_zone(box: Record, swing: Record, width: int, height: int) -> None:
    side = _side(swing)
    right_x, right_z = _RIGHT[side]
    forward_x, forward_z = _FORWARD[side]
    if swing.pitch < -STEEP_PITCH:  # looking up, the bottom of the screen is further ahead
        down_x, down_y, down_z = forward_x, 0, forward_z
    elif swing.pitch > STEEP_PITCH:
        down_x, down_y, down_z = -forward_x, 0, -forward_z
    else:
        down_x, down_y, down_z = 0, -1, 0
    box.x, box.size_x = _along(swing.x, right_x, width, down_x, height)
    box.y, box.size_y = _along(swing.y, 0, width, down_y, height)
    box.z, box.size_z = _along(swing.z, right_z, width, down_z, height)


@inlined
def step_ahead(swing: Record) -> int:
    """Return what to add to a position in the zone, to get the one behind it."""
    if abs(swing.pitch) > STEEP_PITCH:
        return -STEP_Y if swing.pitch > 0 else STEP_Y
    forward_x, forward_z = _FORWARD[_side(swing)]
    return forward_x * STEP_X + forward_z * STEP_Z


@inlined
def _side(swing: Record) -> int:
    return int((swing.yaw % 360 + 45) // 90) % 4


@inlined
def _along(target: int, right: int, width: int, down: int, height: int) -> tuple[int, int]:
    """Return where a zone starts on one axis, and its size there."""
    top_left = target - right * _before_target(width) - down * _before_target(height)
    across = right * (width - 1) + down * (height - 1)
    return top_left + min(across, 0), abs(across) + 1


@inlined
def _before_target(side: int) -> int:
    """An odd side is centred on the target, and an even one starts at it."""
    return side // 2 if side % 2 else 0
