"""The draw of a crate or an airdrop."""

import bisect
import itertools
from collections.abc import Callable, Sequence

from minecake.amounts import MILLI
from minecake.game.catalogue import Catalogue
from minecake.game.endgame import Reward
from minecake.ledger import assets


def draw(rewards: Sequence[Reward], roll_below: Callable[[int], int]) -> Reward:
    ends = list(itertools.accumulate(reward.weight for reward in rewards))
    return rewards[bisect.bisect_right(ends, roll_below(ends[-1]))]


def worth(game: Catalogue, gives: str, amount: int) -> tuple[str, int]:
    """An asset, and an amount of it."""
    if gives in game.currencies:
        return assets.currency(gives), amount * MILLI
    return assets.item(gives), amount
