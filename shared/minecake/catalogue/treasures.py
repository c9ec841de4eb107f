"""A treasure is what a broken block may give besides its resource."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from minecake.catalogue.currencies import currencies_in_use
from minecake.config.model import Config
from minecake.config.systems import is_on


@dataclass(frozen=True)
class Treasure:
    id: str
    is_currency: bool
    chance: float
    """This is the chance for one block."""
    stat: str
    """This stat multiplies a currency's amount, or an item's chance."""


@dataclass(frozen=True)
class TreasureKind:
    """Mining finds these items while the system is on.

    A remembered batch holds the kinds in the order of the registry, so a new one goes last.
    """

    stat: str
    """Perks and boosts raise the chance under this name."""
    system: str
    percents: Callable[[Config], Mapping[str, Decimal]]
    """This returns each item's chance for one block, by id."""


def treasures(config: Config) -> tuple[Treasure, ...]:
    """List all that mining can find, with the currencies first."""
    return config.derive(_treasures)


def _treasures(config: Config) -> tuple[Treasure, ...]:
    found = [
        Treasure(k, True, float(c.mined / 100), k) for k, c in currencies_in_use(config).items()
    ]
    for kind in config.registry.all(TreasureKind):
        if is_on(config, kind.system):
            for item_id, percent in kind.percents(config).items():
                found.append(Treasure(item_id, False, float(percent / 100), kind.stat))
    return tuple(treasure for treasure in found if treasure.chance)
