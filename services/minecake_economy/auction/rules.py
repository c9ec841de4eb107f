"""The tax, and how a typed sale is read."""

import contextlib
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from minecake.base import amounts
from minecake.base.amounts import AmountError


def tax_on(price: int, percent: Decimal) -> int:
    """Rounded down to a thousandth."""
    return int(price * Fraction(percent) / 100)


def readings(words: Sequence[str]) -> list[tuple[int, int]]:
    """Each way to read a count then a price. Both may hold spaces, so `2 500 100` has two."""
    found = []
    for cut in range(1, len(words)):
        with contextlib.suppress(AmountError):
            count, price = " ".join(words[:cut]), " ".join(words[cut:])
            found.append((amounts.parse_count(count), amounts.parse_money(price)))
    return found
