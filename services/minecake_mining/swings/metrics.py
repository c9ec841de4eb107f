"""Count swings, and the blocks that they broke."""

import functools

import numpy as np
from prometheus_client import Counter

from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import ACCENTS, Block
from minecake.config.model import Config
from minecake.terrain.spaces import MINES
from minecake_mining.swings import loot
from minecake_mining.swings.attempt import MinedBundle

_SWINGS = Counter("minecake_swings", "Swings, by whether they counted", ["outcome"])
_COUNTED = _SWINGS.labels("counted")
_REFUSED = _SWINGS.labels("refused")
_BLOCKS = Counter("minecake_blocks_broken", "Blocks claimed", ["space", "block"])
_ACCENTS = Counter("minecake_accents", "Swings with a find or an enchant, by the best", ["accent"])
_BY_ACCENT = [_ACCENTS.labels(accent) for accent in ACCENTS]
_BREAKABLE = slice(Block.MASS, Block.FLOOR)


def start_series(config: Config) -> None:
    for space in (*catalogue(config).worlds, MINES):
        _counters(space)


def count(mined: MinedBundle) -> None:
    refused = int(np.count_nonzero(mined.stats.rows["refusal"]))
    _COUNTED.inc(len(mined.stats.rows) - refused)
    _REFUSED.inc(refused)
    accents = np.bincount(mined.loot.swings[:, loot.ACCENT])[1:].tolist()
    for counter, swings in zip(_BY_ACCENT, accents, strict=False):
        counter.inc(swings)
    broken = mined.loot.spaces[:, _BREAKABLE]
    is_mine = np.array([space.is_mine for space in mined.spaces], np.bool_)
    labels = [MINES, *(space.id for space in mined.spaces if not space.is_mine)]
    totals = [broken[is_mine].sum(axis=0).tolist(), *broken[~is_mine].tolist()]
    for label, by_block in zip(labels, totals, strict=True):
        for counter, blocks in zip(_counters(label), by_block, strict=True):
            if blocks:
                counter.inc(blocks)


@functools.cache
def _counters(space: str) -> list[Counter]:
    return [_BLOCKS.labels(space, block.name.lower()) for block in list(Block)[_BREAKABLE]]
