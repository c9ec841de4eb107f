"""A reward is drawn by its weight, and is worth an amount of one asset."""

import bisect
import itertools
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from minecake.base.amounts import MILLI
from minecake.catalogue.model import Catalogue
from minecake.ledger import assets


class Weighted(Protocol):
    @property
    def weight(self) -> int: ...


R = TypeVar("R", bound=Weighted)


def draw(rewards: Sequence[R], roll_below: Callable[[int], int]) -> R:
    ends = list(itertools.accumulate(reward.weight for reward in rewards))
    return rewards[bisect.bisect_right(ends, roll_below(ends[-1]))]


def worth(game: Catalogue, gives: str, amount: int) -> tuple[str, int]:
    """Return the asset that a reward gives, and its amount in the ledger's units."""
    if gives in game.currencies:
        return assets.currency(gives), amount * MILLI
    return assets.item(gives), amount
