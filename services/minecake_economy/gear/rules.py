"""These rules say what gear needs for its next tier or awakening, and which powers it has."""

from collections.abc import Iterator
from dataclasses import dataclass

from minecake.base.prices import Owned
from minecake.base.refusal import Reason, Refused
from minecake.config.model import Config
from minecake.v1 import power_pb2
from minecake_economy.gear.settings import (
    Design,
    GearSettings,
    GearType,
    Piece,
    Power,
    SetsSettings,
    Step,
    Tier,
    designs,
)


@dataclass(frozen=True)
class Equipment:
    number: int
    design: str
    tier: int
    """Tiers count from 1. A set's piece has 0."""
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


def next_tier(config: Config, gear: Equipment) -> Tier | None:
    tiers = config[GearSettings].tiers
    return tiers[gear.tier] if 0 < gear.tier < len(tiers) else None


def tier_obstacle(tier: Tier, prestige: int, ascension: int) -> Refused | None:
    if tier.is_open_to(prestige, ascension):
        return None
    key = "gear.needs-ascension" if tier.ascension else "gear.needs-prestige"
    return Refused(Reason.REASON_RANK_TOO_LOW, key, level=tier.ascension or tier.prestige)


def has_progress(gear: Equipment) -> bool:
    return gear.tier > 1 or bool(gear.enchants)


def unawakened(config: Config, gear: Equipment) -> list[str]:
    return [key for key in gear.design_in(config).awakenings if key not in gear.awakenings]


def candidates(config: Config, gear: Equipment) -> list[str]:
    """Return the awakenings on offer: all that a set's piece lacks, or else the stored draw."""
    left = unawakened(config, gear)
    return [key for key in gear.draw if key in left] if gear.tier else left


def next_step(config: Config, gear: Equipment) -> Step | None:
    steps = config[GearSettings].awakenings[len(gear.awakenings) :]
    if not unawakened(config, gear):
        return None
    return next(iter(steps), None) if gear.tier else config[SetsSettings].awakening


def awakening_obstacle(
    config: Config, gear: Equipment, step: Step, ascension: int
) -> Refused | None:
    if next_tier(config, gear):
        last = config[GearSettings].tiers[-1].name
        return Refused(Reason.REASON_NOT_POSSIBLE, "gear.needs-tier", tier=last)
    enchants = gear.design_in(config).enchants.items() if gear.tier else ()
    if short := [one.name for key, one in enchants if gear.enchant(key).level < one.max]:
        return Refused(Reason.REASON_NOT_POSSIBLE, "gear.needs-enchants", names=short)
    if ascension < step.ascension:
        return Refused(Reason.REASON_RANK_TOO_LOW, "gear.needs-ascension", level=step.ascension)
    return None


def number_of(piece_id: str) -> int:
    return int(piece_id.partition("#")[2])


def powers(design: Design, gear: Equipment) -> Iterator[power_pb2.Power]:
    """Yield the gear's powers, leaving out any that the configuration no longer has."""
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
