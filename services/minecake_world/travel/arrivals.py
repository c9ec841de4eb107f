"""These functions choose where a player lands in a world."""

import math

import numpy as np

from minecake.catalogue.settings import WorldsSettings
from minecake.infra import subjects
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import PlayerCall
from minecake.terrain.boxes import Boxes, box_at
from minecake.terrain.cells import BROKEN
from minecake.terrain.claims import Plan, Receipt
from minecake.terrain.geometry import position
from minecake.terrain.space import Epoch, Space
from minecake.v1.reply_pb2 import Teleport
from minecake_world.travel import places

_SPOTS_TRIED = 256
_ROUNDING = 1e-4
"""Feet at 99.99999 stand on the block at 99, not in it."""


def on_the_surface(epoch: Epoch, x: int = 0, z: int = 0) -> Teleport:
    return Teleport(space=epoch.space, x=x + 0.5, y=epoch.generation.surface_y + 1, z=z + 0.5)


async def by_portal(call: PlayerCall, space: Space) -> Teleport:
    last = await places.last_in(call.tx, call.player.holder, space.epoch)
    if last is None:
        return on_the_surface(space.epoch)
    x, y, z = feet = math.floor(last.x), math.floor(last.y + _ROUNDING), math.floor(last.z)
    low_x, low_y, low_z, high_x, _, high_z = space.breakable()
    if not (low_x <= x < high_x and low_y <= y and low_z <= z < high_z):
        return on_the_surface(space.epoch)
    await _clear(call.runtime, space, box_at(feet, (1, 2, 1)), call.now_ms)
    return last


async def by_guide(call: PlayerCall, space: Space) -> Teleport:
    """Pick a random spot of solid ground, or any spot if all those tried have been dug out."""
    reach = call.config[WorldsSettings].guide_radius
    half_side = min(reach, space.radius)
    x, z = np.random.default_rng().integers(-half_side, half_side, (2, _SPOTS_TRIED))
    is_near = np.hypot(x + 0.5, z + 0.5) <= reach
    x, z = x[is_near], z[is_near]
    ground = position(x, np.full_like(x, space.epoch.generation.surface_y), z)
    first = np.argmax(await call.runtime.mirror.cells_at(space.epoch, ground) != BROKEN)
    return on_the_surface(space.epoch, int(x[first]), int(z[first]))


async def _clear(runtime: Runtime, space: Space, boxes: Boxes, now_ms: int) -> None:
    """Break blocks for nobody's gain. They regrow like any other."""
    plan = Plan.of(space, boxes)
    receipt = await runtime.mirror.claim(lambda sections: plan.claim(sections, now_ms))
    if isinstance(receipt, Receipt) and receipt.version:
        await runtime.bus.publish(subjects.EDITS, receipt.encoded_edit)
