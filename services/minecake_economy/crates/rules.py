"""A crate's draw."""

import bisect
import itertools
from collections.abc import Callable

from minecake.amounts import MILLI
from minecake.game.catalogue import Catalogue
from minecake.game.endgame import Crate, Reward
from minecake.ledger import assets


def draw(crate: Crate, roll_below: Callable[[int], int]) -> Reward:
    ends = list(itertools.accumulate(reward.weight for reward in crate.rewards))
    return crate.rewards[bisect.bisect_right(ends, roll_below(ends[-1]))]


def worth(game: Catalogue, reward: Reward) -> tuple[str, int]:
    """An asset, and an amount of it."""
    if reward.gives in game.currencies:
        return assets.currency(reward.gives), reward.amount * MILLI
    return assets.item(reward.gives), reward.amount
