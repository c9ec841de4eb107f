"""A prestige level is earned by mining blocks, and raises what sales pay.

It resets nothing but the count of blocks towards the next level. An ascension spends levels, which
still count for the multiplier.
"""

from decimal import Decimal

from minecake_progression.prestige.settings import PrestigeSettings


def blocks_for(settings: PrestigeSettings, level: int) -> int:
    """Return how many blocks it takes to reach this level from the one before."""
    return settings.first_blocks + settings.more_blocks * (level - 1)


def sale_multiplier(settings: PrestigeSettings, prestige: int, ascension: int) -> Decimal:
    levels = prestige + settings.ascension_levels * ascension
    return 1 + settings.sale_bonus / 100 * levels
