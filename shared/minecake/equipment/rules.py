"""One weapon or piece of armour, and what it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from minecake.config.model import Config
from minecake.enchanting import Owned
from minecake.game.gear import Design, GearType, Piece, Power, designs
from minecake.v1 import power_pb2


@dataclass(frozen=True)
class Equipment:
    number: int
    design: str
    tier: int
    """From 1; 0 for a set's piece."""
    is_bound: bool = True
    enchants: tuple[tuple[str, Owned], ...] = ()
    awakenings: tuple[str, ...] = ()
    draw: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.design if self.tier else f"{self.design}#{self.number}"

    def enchant(self, key: str) -> Owned:
        return dict(self.enchants).get(key, Owned())

    def design_in(self, config: Config) -> GearType | Piece:
        return designs(config)[self.design]


def number_of(piece_id: str) -> int:
    return int(piece_id.partition("#")[2])


def powers(design: Design, gear: Equipment) -> Iterator[power_pb2.Power]:
    """What the configuration no longer has gives nothing."""
    for key, enchant in design.enchants.items():
        if (owned := gear.enchant(key)).level and owned.is_on:
            yield _message(key, enchant.power, min(owned.level, enchant.max))
    for key in filter(design.awakenings.__contains__, gear.awakenings):
        yield _message(key, design.awakenings[key].power, 1)


def _message(source: str, power: Power, level: int) -> power_pb2.Power:
    return power_pb2.Power(
        kind=f"POWER_KIND_{power.kind.upper()}",
        strength=float(power.strength * level),
        chance=float(power.chance / 100),
        seconds=float(power.seconds or 0),
        source=source,
    )
