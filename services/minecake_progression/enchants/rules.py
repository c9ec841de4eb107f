"""How many levels a purchase takes."""

import bisect

from minecake.game.endgame import Enchant


def affordable(enchant: Enchant, level: int, most: int, budget: int) -> int:
    """The most levels, up to `most`, that the budget pays for."""
    return bisect.bisect_right(range(1, most + 1), budget, key=lambda n: enchant.price(level, n))
