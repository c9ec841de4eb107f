"""This module writes the mining_activity table."""

import numpy as np

from minecake.base.columns import Records
from minecake.base.time_units import DAY_MS, HOUR_MS
from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.runtime.unit_of_work import UnitOfWork

KEPT_MS = 2 * DAY_MS

_AT_ONCE = 100


def _sum_of(column: str) -> str:
    return f"ARRAY(SELECT a + b FROM unnest(old.{column}, excluded.{column}) AS pair (a, b))"


_ADD = f"""
    INSERT INTO mining_activity AS old
        (holder, hour_ms, swings, implausible, ores_ahead, ores_by_chance)
    SELECT holder, $2, $3, $4, $5, $6 FROM players WHERE holder = $1
    ON CONFLICT (holder, hour_ms) DO UPDATE SET
        swings = {_sum_of("swings")},
        implausible = old.implausible + excluded.implausible,
        ores_ahead = {_sum_of("ores_ahead")},
        ores_by_chance = {_sum_of("ores_by_chance")},
        saves = old.saves + 1
"""


async def add(tx: Connection, minutes: Records) -> None:
    """Add rows of `minutes.MINUTE` to their hours, a few at a time so that swings go on."""
    in_order = minutes[np.lexsort((minutes["minute"], minutes["holder"]))]
    for start in range(0, len(in_order), _AT_ONCE):
        rows = []
        for holder, minute, count, implausible, ahead, by_chance in in_order[
            start : start + _AT_ONCE
        ].tolist():
            swings = [0] * 60
            swings[minute % 60] = count
            hour_ms = minute // 60 * HOUR_MS
            rows.append((holder, hour_ms, swings, implausible, ahead.tolist(), by_chance.tolist()))
        await tx.executemany(_ADD, rows)


async def prune_activity(work: UnitOfWork) -> bool:
    return await pruning.prune(work.tx, "mining_activity", "hour_ms < $1", work.now_ms - KEPT_MS)
