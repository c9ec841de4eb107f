"""Notice the swings that no honest client makes. The claim itself finds those through rock.

Each rule leaves room for lag, since a doubt may cost an honest player their swing.
"""

import math
from typing import Annotated

import numpy as np

from minecake.base.columns import Ints, Record, Records, int_fields
from minecake.base.compiled import compiled, inlined
from minecake_mining.swings.batch import Batches, Swings
from minecake_mining.swings.listed import Listed
from minecake_mining.swings.stats import StatRows

KINDS = "other-server", "far-from-position", "facing-away", "through-rock"
OTHER_SERVER, FAR_FROM_POSITION, FACING_AWAY, THROUGH_ROCK = range(1, len(KINDS) + 1)

NEAR_BLOCKS = 16
BLOCKS_A_SECOND = 80
"""A player falls a little slower than this."""
REPORT_SECONDS = 10
"""An older report of a position says nothing."""
AIM_DEGREES = 60
_BLOCK_RADIUS = math.sqrt(3) / 2

WHEREABOUTS = np.dtype(
    [*int_fields("server", "joined_ms", "reported_ms", "epoch"), ("at", "<f8", 3)]
)
Whereabouts = Annotated[Records, WHEREABOUTS, 1]
"""A player is on the server with this `name_tag`, or 0 if unknown, and last stood at a place."""


@compiled
def find_doubts(
    swings: Swings,
    batches: Batches,
    listed: Listed,
    stats: StatRows,
    players: Whereabouts,
    doubts: Ints,
) -> None:
    """Give each swing that is not refused the first kind of doubt that applies, if one does."""
    for index, swing in enumerate(swings):
        batch = batches[swing.batch]
        player = players[index]
        if stats[index].refusal:
            continue
        if player.server and player.server != batch.server:
            doubts[index] = OTHER_SERVER
        elif player.epoch == listed[swing.space].epoch and _is_far(swing, batch, player):
            doubts[index] = FAR_FROM_POSITION
        elif _faces_away(swing):
            doubts[index] = FACING_AWAY


@inlined
def _is_far(swing: Record, batch: Record, player: Record) -> bool:
    seconds = abs(batch.time_ms - player.reported_ms) / 1000
    x, y, z = swing.eye_x - player.at[0], swing.eye_y - player.at[1], swing.eye_z - player.at[2]
    distance = math.sqrt(x * x + y * y + z * z)
    return bool(seconds <= REPORT_SECONDS and distance > NEAR_BLOCKS + BLOCKS_A_SECOND * seconds)


@inlined
def _faces_away(swing: Record) -> bool:
    """Tell whether all of the target is more than AIM_DEGREES from where the player looks."""
    x, y, z = swing.x + 0.5 - swing.eye_x, swing.y + 0.5 - swing.eye_y, swing.z + 0.5 - swing.eye_z
    distance = math.sqrt(x * x + y * y + z * z)
    if distance <= _BLOCK_RADIUS:
        return False
    yaw = math.radians(swing.yaw)
    pitch = math.radians(swing.pitch)
    ahead = (z * math.cos(yaw) - x * math.sin(yaw)) * math.cos(pitch) - y * math.sin(pitch)
    widest = math.radians(AIM_DEGREES) + math.asin(_BLOCK_RADIUS / distance)
    return bool(ahead < distance * math.cos(widest))
