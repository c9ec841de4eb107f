"""These functions write numbers for people, with Babel."""

import decimal
import functools
from decimal import Decimal

from babel import Locale, numbers

NO_BREAK_SPACE = "\u00a0"

_SUFFIXES = {
    "fr": {10**12: "T", 10**9: "Md", 10**6: "M"},
    "en": {10**12: "T", 10**9: "B", 10**6: "M"},
}
"""Players can type these suffixes back, which is not true of all of Babel's."""


@functools.cache
def babel_locale(locale: str) -> Locale:
    return Locale.parse(locale)


def format_number(number: int | Decimal | str, locale: str) -> str:
    """Write a number without rounding it: `1 500,5` in French, `1 500.5` in English.

    Both group with spaces, so that a reader can type back what they see. A `Decimal` loses its
    trailing zeros and a string keeps them. An empty string, which is an unset field, stays empty.
    """
    digits = f"{number.normalize():f}" if isinstance(number, Decimal) else str(number)
    return _format_digits(digits, locale) if digits else ""


def format_compact(whole: int, locale: str) -> str:
    """Write `250 000`, then `1M` and `1,2M`. Round down, so that a goal never looks met early."""
    if whole < 10**6:
        # The HUD's counters change too often for a cache, and Babel is far slower than this.
        return f"{whole:_}".replace("_", " ")
    unit = 10**12 if whole >= 10**12 else 10**9 if whole >= 10**9 else 10**6
    return _format_tenths(whole * 10 // unit, locale) + _SUFFIXES[locale][unit]


def format_rounded(value: float, locale: str) -> str:
    """Write an estimate with three significant digits and at most nine decimals."""
    rounded = float(f"{value:.3g}")
    if value >= 1e6:
        return format_compact(int(rounded), locale)
    decimals = 9 if value > 0 else 0
    return format_number(Decimal(f"{rounded:.{decimals}f}"), locale).replace(" ", NO_BREAK_SPACE)


@functools.lru_cache(maxsize=4096)
def _format_tenths(tenths: int, locale: str) -> str:
    return format_number(Decimal(tenths) / 10, locale)


@functools.lru_cache(maxsize=4096)
def _format_digits(digits: str, locale: str) -> str:
    language = babel_locale(locale)
    decimals = len(digits.partition(".")[2])
    with decimal.localcontext(prec=decimal.MAX_PREC):
        text = numbers.format_decimal(digits, "#,##0." + "0" * decimals, language)
    return text.replace(numbers.get_group_symbol(language), " ")
