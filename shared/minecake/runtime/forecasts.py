"""Features provide these so that `minecake balance` counts them in the late game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Protocol

from minecake.base.prices import Levelled
from minecake.catalogue.model import World
from minecake.config.model import Config
from minecake.modifiers.perks import Perk

BLOCKS = "blocks"

Assets = Mapping[str, Fraction]
"""These are amounts in whole units, by currency or by item id."""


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


@dataclass(frozen=True)
class RicherBlocks:
    """A player can dig a space of their own, made of a world's blocks in another mix."""

    system: str
    times: Callable[[Config, World], float]
    """This returns what a block of the best mix is worth, as a multiple of the world's own."""


class Exchange(NamedTuple):
    """A player can do this as often as they can pay for it. `gives` is an average."""

    action: str
    """This completes "Players can…", as in "buy vial:xp1 with cookies"."""
    takes: Assets
    gives: Assets


@dataclass(frozen=True)
class Exchanges:
    system: str
    listed: Callable[[Config], Iterable[Exchange]]


class Stack(NamedTuple):
    """These boosts multiply one gain, and cost each miner `takes` for every hour that they run."""

    action: str
    gain: str
    multiplier: Fraction
    takes: Assets


@dataclass(frozen=True)
class Stacks:
    system: str
    listed: Callable[[Config, int], Iterable[Stack]]
    """This is given the number of players who mine together, and share what they can."""


class Reward(NamedTuple):
    gives: Mapping[str, float]
    """These are amounts in whole units, by currency or by item id."""
    every_days: float = 0
    """This is 0 for a reward that is given once."""


@dataclass(frozen=True)
class Rewards:
    system: str
    listed: Callable[[Config, int], Iterable[Reward]]
    """This lists the most that a player gets while they have the rank of this number."""
    is_for_winners: bool = False
    """Only a few players get them, so the time to each rank leaves them out."""
