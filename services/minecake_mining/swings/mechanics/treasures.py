"""Any broken block may hold a treasure, which is a currency or an item.

A swing finds its number of blocks times the chance, and wins the fraction by a draw. On average,
that gives what a draw for each block would, at a fifteenth of the cost.
"""

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.columns import Floats, Ints
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake_mining.swings.rolls import PURPOSES, Rolls
from minecake_mining.swings.stats import MiningStats, treasure_stats


def find_treasures(
    config: Config, block_counts: Ints, stats: MiningStats, rolls: Rolls
) -> tuple[Ints, int]:
    """Return a column of finds for each treasure, and how many of the first are currencies.

    A multiplier raises the amount of a currency, and the chance of an item.
    """
    chances, stat_columns, currency_count = config.derive(_odds)
    multipliers = stats["treasure"][:, stat_columns]
    expected = block_counts[:, None] * chances
    expected[:, currency_count:] *= multipliers[:, currency_count:] / MILLI
    found = (expected + rolls.draws[:, len(PURPOSES) :]).astype(np.int64)
    found[:, :currency_count] *= multipliers[:, :currency_count]
    return found, currency_count


def _odds(config: Config) -> tuple[Floats, Ints, int]:
    """Return each treasure's chance and its column in the stats, and how many are currencies."""
    known = treasures(config)
    stat_names = treasure_stats(config)
    return (
        np.array([treasure.chance for treasure in known], np.float64),
        np.array([stat_names.index(treasure.stat) for treasure in known], np.int64),
        sum(treasure.is_currency for treasure in known),
    )
