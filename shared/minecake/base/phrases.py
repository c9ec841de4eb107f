"""A phrase is a text before it has a language: a template's key and the values to put in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Protocol, TypeAlias

from minecake.base.values import Names


@dataclass(frozen=True)
class Cash:
    thousandths: int
    currency: str = "cookies"


class HasColour(Protocol):
    """An item, a rank or a world is shown by its name, in its colour."""

    @property
    def name(self) -> Names: ...

    @property
    def colour(self) -> str: ...


class Phrase:
    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key = key
        self.values = values


Value: TypeAlias = str | int | Decimal | Cash | Names | HasColour | Phrase | Sequence["Value"]
"""A `str` is always shown as it is, never read as markup."""


def duration(ms: int, *, exact: bool = False) -> Phrase:
    """Word a duration in its largest unit, rounded down.

    If `exact`, use the largest unit that divides it.
    """
    seconds = max(ms, 0) // 1000
    for key, length in (("time.days", 86_400), ("time.hours", 3600), ("time.minutes", 60)):
        if seconds >= length and not (exact and seconds % length):
            return Phrase(key, count=seconds // length)
    return Phrase("time.seconds", count=seconds)
