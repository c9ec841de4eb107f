"""These odds say how many blocks it takes until several resources have each dropped enough."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from minecake.base.columns import Floats

_STEPS = 4000
_SUMMED_UP_TO = 100
"""For a larger count, the normal curve is within 0.3 % of the exact sum."""

_normal = np.vectorize(NormalDist().cdf, otypes=[float])


class Need(NamedTuple):
    drops: int
    chance: float
    """This is the chance for one block, and must be above 0."""


@dataclass(frozen=True)
class Wait:
    """`done[i]` is the chance of having everything within `blocks[i]` blocks."""

    blocks: Floats
    done: Floats
    mean: float

    def quantiles(self, shares: Floats) -> Floats:
        return self.blocks[np.minimum(self.done.searchsorted(shares), len(self.blocks) - 1)]


def wait_for(needs: Sequence[Need]) -> Wait:
    """Work out how many blocks it takes to meet all of these needs.

    The mean is that of blocks that come at random instants, one a unit of time. It is the same,
    and each resource then drops independently of the others. The quantiles take whole blocks, and
    neglect only that a block cannot be two resources.
    """
    longest = max((count + 8 * math.sqrt(count) + 8) / chance for count, chance in needs)
    times = np.linspace(0, longest, _STEPS)
    blocks = np.ceil(times)
    in_time = np.prod([_at_least(need, times, whole=False) for need in needs], axis=0)
    in_blocks = np.prod([_at_least(need, blocks, whole=True) for need in needs], axis=0)
    return Wait(blocks, np.maximum.accumulate(in_blocks), float(np.trapezoid(1 - in_time, times)))


def _at_least(need: Need, blocks: Floats, *, whole: bool) -> Floats:
    """Return the upper tail of a binomial law if blocks are `whole`, else of a Poisson law."""
    count = need.drops
    chance = min(need.chance, 1 - 1e-12)
    mean = blocks * chance
    if count > _SUMMED_UP_TO:
        correction = chance if whole else 0.0  # a float, since numpy takes no int past 64 bits
        spread = np.sqrt(count * (1 - correction))
        return np.asarray(_normal((mean - count + 0.5 * correction) / spread))
    found = np.arange(count - 1)[:, None]
    with np.errstate(divide="ignore"):
        if whole:
            none = blocks * math.log1p(-chance)
            ratios = np.maximum(blocks - found, 0) * chance / (1 - chance) / (found + 1)
        else:
            none, ratios = -mean, mean / (found + 1)
        fewer = np.exp(np.vstack([none, np.log(ratios)]).cumsum(axis=0)).sum(axis=0)
    return np.asarray(np.clip(1 - fewer, 0, 1))
