"""Features provide these so that `minecake balance` counts them in the late game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from minecake.base.prices import Levelled
from minecake.config.model import Config
from minecake.modifiers.perks import Perk

BLOCKS = "blocks"


class Forecast(Protocol):
    """It follows a player of the top rank who mines non-stop. What never happens takes `inf`."""

    def hours_until(self, what: str, amount: float) -> float:
        """Return the hours to mine this much of a currency, of XP or of `BLOCKS`."""

    def hours_to_upgrade(self, kind: str, key: str) -> float:
        """Return the hours until one of the `Upgrades` is at its top level."""

    def hours_to_find(self, stat: str, needs: Iterable[tuple[int, float]]) -> float:
        """Return the hours to find treasures, each given as a count and its chance for a block."""

    def hours_to_win(self, items: Iterable[str]) -> float:
        """Return the hours until a `Lottery` has given each of these that no currency buys."""


class Goal(NamedTuple):
    hours: float
    name: str


@dataclass(frozen=True)
class Completion:
    """A system is finished once the slowest of these goals is reached."""

    system: str
    goals: Callable[[Config, Forecast], Iterable[Goal]]


@dataclass(frozen=True)
class Upgrades:
    """These are perks of one kind, whose levels a player buys as soon as they can."""

    kind: str
    system: str
    offered: Callable[[Config], Mapping[str, Levelled]]
    most_levels: Callable[[Config, int], int]
    """This returns how many levels a pickaxe of a given level holds in all."""


@dataclass(frozen=True)
class BestPerks:
    choices: Callable[[Config], Sequence[Sequence[Perk]]]
    """A player who owns everything has one of these sets of perks at a time."""


@dataclass(frozen=True)
class ExtraBlocks:
    """A swing breaks these besides its zone, with the chance that the stat gives."""

    stat: str
    count: Callable[[Config, int, int], int]
    """This is given the width and the height of the zone."""


@dataclass(frozen=True)
class Lottery:
    """The treasures of this stat are exchanged for items at random."""

    stat: str
    chances: Callable[[Config], Mapping[str, float]]
    """This returns, for each item, the chance that one mined block leads to it."""
