"""Decide which swings count. Each is checked alone, so a bad one never fails its batch."""

from collections.abc import Sequence

import numpy as np

from minecake.base.columns import Ints
from minecake.catalogue.settings import SwingRules
from minecake.terrain.space import Space
from minecake.v1.refusal_pb2 import Reason
from minecake_mining.swings.batch import Bundle
from minecake_mining.swings.stats import MiningStats, space_tag


def refusal_reasons(
    bundle: Bundle, spaces: Sequence[Space], stats: MiningStats, rules: SwingRules
) -> Ints:
    """Return each swing's first Reason to be refused, or 0. speed_limit.py checks its speed."""
    swings = bundle.swings
    current = {space.id: space for space in spaces}
    by_space = [
        (False, space.epoch.number != epoch, space_tag(id_, space.world))
        if (space := current.get(id_))
        else (True, True, 0)
        for id_, epoch in bundle.spaces
    ]
    listed = np.minimum(swings.space, len(by_space))
    unknown, stale, tag = np.array([*by_space, (True, True, 0)], np.int64)[listed].T

    with np.errstate(invalid="ignore"):
        to_nearest_face = np.maximum(np.abs(swings.eye - swings.target - 0.5) - 0.5, 0)
        in_reach = (to_nearest_face**2).sum(axis=1) <= float(rules.reach) ** 2
    faults = {
        Reason.REASON_STALE_SESSION: stats["holder"] == 0,
        Reason.REASON_UNKNOWN_WORLD: unknown == 1,
        Reason.REASON_NOT_IN_WORLD: stats["space"] != tag,
        Reason.REASON_STALE_EPOCH: stale == 1,
        Reason.REASON_INVALID_ANGLE: ~(np.isfinite(swings.yaw) & (np.abs(swings.pitch) <= 90)),
        Reason.REASON_OUT_OF_REACH: ~in_reach,
    }
    reasons = np.zeros(len(swings), np.int64)
    for reason, applies in reversed(faults.items()):
        reasons[applies] = reason
    return reasons
