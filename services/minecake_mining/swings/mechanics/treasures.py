"""Any broken block may hold a treasure, which is a currency or an item.

A swing finds its number of blocks times the chance, and wins the fraction by a draw. On average,
that gives what a draw for each block would, at a fifteenth of the cost.
"""

from typing import Annotated

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Record, Records
from minecake.base.compiled import inlined
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake_mining.swings.stats import treasure_stats

_ODDS = np.dtype([("chance", "<f8"), ("stat", "<i8"), ("is_currency", "<i8")])
Odds = Annotated[Records, _ODDS, 1]


def odds_of(config: Config) -> Odds:
    names = treasure_stats(config)
    rows = [(one.chance, names.index(one.stat), one.is_currency) for one in treasures(config)]
    return np.array(rows, _ODDS)


@inlined
def found(odds: Record, blocks: int, multiplier: int, draw: float) -> int:
    """A multiplier, in thousandths, raises the amount of a currency and the chance of an item."""
    if odds.is_currency:
        return int(blocks * odds.chance + draw) * multiplier
    return int(blocks * odds.chance * (multiplier / MILLI) + draw)
