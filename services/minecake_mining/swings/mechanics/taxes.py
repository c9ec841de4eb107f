"""In a private mine, its owner and a rival gang each take the drops of some of a guest's ores."""

import numpy as np

from minecake.base.columns import Ints
from minecake.terrain.claims import Broken
from minecake_mining.swings.rolls import Rolls
from minecake_mining.swings.stats import PAYEES, MiningStats


def withheld_ores(
    broken: Broken, ores: Ints, swing: Ints, stats: MiningStats, rolls: Rolls
) -> list[Ints]:
    """Return, for each payee, the indexes among `ores` of the blocks whose drops it takes."""
    if not (is_taxed := stats["taxes"].sum(axis=1) > 0).any():
        return []
    taxed = np.flatnonzero(is_taxed[swing[ores]])
    blocks = ores[taxed]
    swings = swing[blocks]
    draws = rolls.generator.roll(
        broken.space[blocks], broken.positions[blocks], ~rolls.salt[swings]
    )
    payee = (draws[:, None] >= stats["taxes"][swings].cumsum(axis=1)).sum(axis=1)
    return [taxed[payee == index] for index in range(len(PAYEES))]
