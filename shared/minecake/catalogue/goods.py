"""Goods are the items that features add to the catalogue, beside what is mined or crafted.

They are held, dropped and traded like any other item, and have no base price.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from minecake.base.phrases import Phrase
from minecake.base.values import Look, Names
from minecake.config.model import Config


@dataclass(frozen=True)
class Good:
    kind: str
    of: str
    """This is its key in its own file."""
    name: Names
    colour: str
    look: Look
    use: tuple[str, ...]
    """A right click on it runs this command, with these arguments."""
    level: int = 0
    """Levels count from 1, and 0 means that its kind has none."""

    @property
    def id(self) -> str:
        return id_of(self.kind, self.of, self.level)


@dataclass(frozen=True)
class GoodKind:
    kind: str
    file: str
    goods: Callable[[Config], Iterable[Good]]
    describe: Callable[[Config, Good], Phrase]
    place: int = 100
    """An inventory shows the kinds in this order."""


@dataclass(frozen=True)
class Pieces:
    """Each copy of these designs is numbered, and is an asset of its own in the ledger."""

    names: Callable[[Config], Mapping[str, Names]]


def id_of(kind: str, of: str, level: int = 0) -> str:
    return f"{kind}:{of}{level or ''}"


def goods(config: Config) -> Iterator[Good]:
    for kind in sorted(config.registry.all(GoodKind), key=lambda kind: kind.place):
        yield from kind.goods(config)


def kind_of(config: Config, good: Good) -> GoodKind:
    return next(kind for kind in config.registry.all(GoodKind) if kind.kind == good.kind)


def describe(config: Config, good: Good) -> Phrase:
    return kind_of(config, good).describe(config, good)
