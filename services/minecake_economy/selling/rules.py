"""These rules say what a sale pays, and what is kept back for the ranks to come."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from minecake.catalogue.model import Catalogue, Item
from minecake.modifiers.rules import Multiplier, unit_price


@dataclass(frozen=True)
class Sale:
    item: Item
    count: int
    unit_price: int

    @property
    def total(self) -> int:
        return self.count * self.unit_price


def sales(offered: Iterable[tuple[Item, int]], multiplier: Multiplier, room: int) -> list[Sale]:
    """Return the sales of as much of the offer as a balance with this much room can be paid for."""
    made = []
    for item, count in offered:
        price = unit_price(item.price, multiplier)
        sale = Sale(item, min(count, room // price) if price else count, price)
        room -= sale.total
        if sale.count:
            made.append(sale)
    return made


def spare(game: Catalogue, rank: int, held: Mapping[str, int]) -> Counter[str]:
    """Return what is held beyond the needs of the ranks above this one."""
    return Counter(held) - game.needed_above(rank, held)


def lacking(game: Catalogue, rank: int, held: Mapping[str, int]) -> list[str]:
    """Return the resources that the ranks above this one need more of."""
    return sorted(game.needed_above(rank, held) - Counter(held))
