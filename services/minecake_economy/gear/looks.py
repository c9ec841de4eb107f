"""These functions give the look, name and tooltip of a weapon or a piece of armour."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from minecake.base.amounts import roman
from minecake.base.phrases import Phrase
from minecake.base.values import Look
from minecake.config.model import Config
from minecake_economy.gear.rules import Equipment
from minecake_economy.gear.settings import GearSettings, Piece, Power


@dataclass(frozen=True)
class SetColours:
    """The feature that sells the sets gives each one its colour."""

    colour_of: Callable[[Config, str], str]


def look_of(config: Config, gear: Equipment) -> Look:
    design = gear.design_in(config)
    return design.item if isinstance(design, Piece) else design.items[: gear.tier][-1]


def name_of(config: Config, gear: Equipment) -> Phrase:
    name = gear.design_in(config).name
    if gear.tier:
        tier = config[GearSettings].tiers[: gear.tier][-1]
        return Phrase("gear.name", colour=tier.colour, name=name, tier=tier.name)
    [sets] = config.registry.all(SetColours)
    colour = sets.colour_of(config, gear.design.partition(":")[0])
    return Phrase("gear.piece-name", colour=colour, name=name, number=str(gear.number))


def lore_of(config: Config, gear: Equipment) -> Iterator[Phrase]:
    design = gear.design_in(config)
    for key, enchant in design.enchants.items():
        if level := min(gear.enchant(key).level, enchant.max):
            yield Phrase(
                "gear.enchant" if gear.enchant(key).is_on else "gear.dormant",
                glyph=enchant.glyph,
                name=enchant.name,
                level=roman(level),
                power=describe(enchant.power, level),
            )
    for awakening in filter(None, map(design.awakenings.get, gear.awakenings)):
        yield Phrase("gear.awakening", name=awakening.name, power=describe(awakening.power))
    if not gear.tier:
        yield Phrase("gear.bound" if gear.is_bound else "gear.unbound")


def describe(power: Power, level: int = 1) -> Phrase:
    words = Phrase(f"power.kinds.{power.kind.replace('_', '-')}", strength=power.strength * level)
    if power.seconds:
        words = Phrase("power.lasting", power=words, seconds=power.seconds)
    return (
        words if power.chance == 100 else Phrase("power.chance", power=words, percent=power.chance)
    )
