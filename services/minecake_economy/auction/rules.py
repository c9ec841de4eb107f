"""These rules compute the tax on a sale, and read a typed count and price."""

import contextlib
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from minecake.base import amounts
from minecake.base.amounts import AmountError


def tax_on(price: int, percent: Decimal) -> int:
    """Return the tax on a price, rounded down to a thousandth."""
    return int(price * Fraction(percent) / 100)


def readings(words: Sequence[str]) -> list[tuple[int, int]]:
    """Return every way to read the words as a count followed by a price.

    Both may contain spaces, so `2 500 100` has two readings.
    """
    found = []
    for cut in range(1, len(words)):
        with contextlib.suppress(AmountError):
            count, price = " ".join(words[:cut]), " ".join(words[cut:])
            found.append((amounts.parse_count(count), amounts.parse_money(price)))
    return found
