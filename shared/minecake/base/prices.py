"""These are the shapes that prices and rewards have in every settings file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from minecake.base.values import (
    Count,
    Key,
    Label,
    Level,
    Model,
    Money,
    Names,
)


class Cost(Model):
    currency: Key
    base: Money
    step: Money

    def of(self, level: int, count: int = 1) -> int:
        """Return the price of `count` more levels for someone who has bought `level`."""
        return count * self.base + self.step * (count * level + count * (count - 1) // 2)


class Price(Model):
    currency: Key
    amount: Money

    @classmethod
    def of(cls, thousandths: int, currency: str) -> "Price":
        return cls.model_construct(currency=currency, amount=thousandths)


@dataclass(frozen=True)
class Bill:
    """A bill asks for several things at once. None of its amounts is zero."""

    money: Mapping[str, int]
    """These are thousandths, by currency."""
    items: Mapping[str, int]


class Levelled(Model):
    """An enchant, whether of the pickaxe or of gear, is bought by the level."""

    name: Names
    glyph: Label
    max: Level
    cost: Cost

    def price(self, level: int, count: int) -> int:
        return self.cost.of(level, count)


class Reward(Model):
    gives: Label
    """This is a currency or an item's id."""
    amount: Count = 1
    weight: Count


class Owned(NamedTuple):
    level: int = 0
    is_on: bool = True
