"""Reports show figures to three digits, which is all that a prediction is good for."""

import math

from minecake.catalogue.model import Catalogue
from minecake.text.numbers import format_number

NEVER = "never"


def number(value: float) -> str:
    rounded = float(f"{value:.3g}")
    if not 1e-4 <= abs(rounded) < 1e12:
        return f"{rounded:.3g}"
    if rounded >= 1e6:
        return f"{format_number(f'{rounded / 1e6:g}', 'en')} M"
    return format_number(f"{rounded:g}", "en")


def seconds(value: float) -> str:
    if math.isinf(value):
        return NEVER
    if value < 100:
        return f"{number(float(f'{value:.2g}'))} s"
    return f"{round(value / 60, 1):g} min" if value < 3600 else f"{number(value / 3600)} h"


def hours(value: float) -> str:
    return seconds(value * 3600)


def name(game: Catalogue, asset: str) -> str:
    """Return the French name of an item or a currency, or "" for anything else."""
    named = game.items.get(asset) or game.currencies.get(asset)
    return named.name.fr if named else ""
