"""Decide which swings are valid. Each is checked alone, so a bad one never fails its batch."""

import math

from minecake.base.columns import Record
from minecake.base.compiled import compiled, inlined
from minecake.v1 import refusal_pb2
from minecake_mining.swings.batch import Swings
from minecake_mining.swings.listed import UNKNOWN, Listed
from minecake_mining.swings.stats import StatRows


@compiled
def validate(swings: Swings, listed: Listed, stats: StatRows, reach: float) -> None:
    """Set each swing's first Reason to be refused, or 0. speed_limit.py checks its speed."""
    for index, swing in enumerate(swings):
        stats[index].refusal = _refusal(swing, listed[swing.space], stats[index], reach)


@inlined
def _refusal(swing: Record, space: Record, stats: Record, reach: float) -> int:
    if stats.holder == 0:
        return refusal_pb2.REASON_STALE_SESSION
    if space.space == UNKNOWN:
        return refusal_pb2.REASON_UNKNOWN_WORLD
    if stats.space != space.tag:
        return refusal_pb2.REASON_NOT_IN_WORLD
    if space.is_stale:
        return refusal_pb2.REASON_STALE_EPOCH
    if not (math.isfinite(swing.yaw) and abs(swing.pitch) <= 90):
        return refusal_pb2.REASON_INVALID_ANGLE
    x, y, z = _gap(swing.eye_x, swing.x), _gap(swing.eye_y, swing.y), _gap(swing.eye_z, swing.z)
    return 0 if x * x + y * y + z * z <= reach * reach else refusal_pb2.REASON_OUT_OF_REACH


@inlined
def _gap(eye: float, block: int) -> float:
    """Return the distance to a block's nearest face along one axis. It is NaN if the eye is."""
    gap = abs(eye - block - 0.5) - 0.5
    return 0.0 if gap < 0 else gap
