"""This table has a row for each player and minute, which a compiled loop adds to."""

from typing import Annotated

import numpy as np

from minecake.base.columns import Records, int_fields
from minecake.base.compiled import inlined
from minecake.catalogue.kinds import RARITIES

TIERS = len(RARITIES) - 1
"""Ores are counted from Rare up, then from Epic up, and so on."""

_ROWS = 1 << 15
_MOST_PROBES = 64

MINUTE = np.dtype(
    [
        *int_fields("holder", "minute", "swings", "implausible"),
        ("ores_ahead", "<i8", TIERS),
        ("ores_by_chance", "<f8", TIERS),
    ]
)
Minutes = Annotated[Records, MINUTE, 1]
"""This is a hash table, by holder and minute. A free row's holder is 0."""


@inlined
def row_for(minutes: Minutes, holder: int, minute: int) -> int:
    """Find or take a player's row, or return -1 once a long outage has filled the table."""
    for probe in range(_MOST_PROBES):
        index = (holder * 7 + minute * 4099 + probe) % len(minutes)
        row = minutes[index]
        if row.holder == 0:
            row.holder = holder
            row.minute = minute
        if row.holder == holder and row.minute == minute:
            return index
    return -1


def empty() -> Minutes:
    return np.zeros(_ROWS, MINUTE)
