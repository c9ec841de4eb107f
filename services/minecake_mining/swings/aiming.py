"""Turn the swings that count into the boxes that they ask to break."""

import math
from collections.abc import Sequence

import numpy as np

from minecake.base.compiled import compiled, signed
from minecake.config.model import Config
from minecake.terrain.boxes import BOX, Boxes
from minecake.terrain.claims import Plan
from minecake.terrain.generator import Generators, generators_of
from minecake.terrain.geometry import position
from minecake.terrain.space import Space
from minecake_mining.swings.batch import Batches, Bundle, Swings
from minecake_mining.swings.listed import Listed
from minecake_mining.swings.mechanics import dynamite
from minecake_mining.swings.stats import StatRows
from minecake_mining.swings.zone import set_zone
from minecake_progression.enchants.settings import EnchantsSettings


def plan_of(
    config: Config, bundle: Bundle, spaces: Sequence[Space], listed: Listed, stats: StatRows
) -> Plan:
    generators = generators_of((space.epoch, space.radius) for space in spaces)
    boxes = np.zeros(2 * len(stats), BOX)
    side = config[EnchantsSettings].dynamite_side
    count = _aim(bundle.headers, bundle.swings, listed, stats, generators, side, boxes)
    return Plan(spaces, boxes[:count], generators)


@compiled
def _aim(
    batches: Batches,
    swings: Swings,
    listed: Listed,
    stats: StatRows,
    generators: Generators,
    dynamite_side: int,
    boxes: Boxes,
) -> int:
    """Give each swing its zone, followed by a cube if its Dynamite goes off."""
    count = 0
    for batch in batches:
        nth = 0
        for index in range(batch.first, batch.past):
            swing = swings[index]
            own = stats[index]
            if own.refusal:
                continue
            space = listed[swing.space].space
            zone = boxes[count]
            set_zone(zone, swing, signed(own.width), signed(own.height))
            zone.target = position(swing.x, swing.y, swing.z)
            zone.eye = position(
                math.floor(swing.eye_x), math.floor(swing.eye_y), math.floor(swing.eye_z)
            )
            past = count + 1
            if dynamite.goes_off(generators[space], batch, nth, own):
                dynamite.set_cube(boxes[past], swing, dynamite_side)
                past += 1
            for box in boxes[count:past]:
                box.space = space
                box.claimant = swing.batch
                box.swing = index
            count = past
            nth += 1
    return count
