"""What a player's enchants, pet, skin, fragments and gang do.

Only which they have, and at what level, is stored. Their effect is worked out from the running
configuration, so a new figure or a switch applies to everyone at once.
"""

import functools
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from minecake.config.model import Config
from minecake.game import endgame
from minecake.game.systems import System, is_on
from minecake.game.together import GangsSettings
from minecake.modifiers.rules import BOOST, CHANCES, GANG_BOOST, Modifier, stat_of

_SYSTEM_OF: dict[str, System] = {
    "enchant": "enchants",
    "dormant": "enchants",
    "book": "enchants",
    "pet": "pets",
    "skin": "skins",
    "fragment": "fragments",
    "gang": "gangs",
}


class Perk(NamedTuple):
    kind: str
    """A key of _SYSTEM_OF. An enchant that its owner switched off is "dormant"."""
    key: str
    level: int


@functools.lru_cache(maxsize=4096)
def parse(stored: str) -> tuple[Perk, ...]:
    """From the rows of the `perks` view, in order: "enchant:xp:3 pet:lapin:1"."""
    each = (perk.split(":") for perk in stored.split())
    return tuple(Perk(kind, key, int(level)) for kind, key, level in each)


def in_use(config: Config, perks: Iterable[Perk], kind: str) -> dict[str, int]:
    """One kind's levels by key, the best fragment's among several. Empty if its system is off."""
    own = {perk.key: perk.level for perk in perks if perk.kind == kind}
    return own if is_on(config, _SYSTEM_OF[kind]) else {}


def in_force(config: Config, perks: Sequence[Perk], stored: Iterable[Modifier]) -> list[Modifier]:
    """All that reaches a player: what their perks give, and their scopes' stored modifiers."""
    off = (BOOST,) * (not is_on(config, "boosts")) + (GANG_BOOST,) * (not is_on(config, "gangs"))
    kept = [modifier for modifier in stored if not modifier.source.startswith(off)]
    return [*kept, *_given_by(config, tuple(perks))]


@functools.lru_cache(maxsize=4096)
def _given_by(config: Config, perks: tuple[Perk, ...]) -> tuple[Modifier, ...]:
    return tuple(_modifier(*bonus) for bonus in _bonuses(config, perks))


def _bonuses(config: Config, perks: Sequence[Perk]) -> Iterator[tuple[str, str, Decimal]]:
    """A source, a gain and a percent. What the configuration no longer has gives nothing."""
    enchants, skins = config[endgame.EnchantsSettings].enchants, config[endgame.SkinsSettings].skins
    pets, fragments = config[endgame.PetsSettings], config[endgame.FragmentsSettings]
    for key, level in in_use(config, perks, "enchant").items():
        if (enchant := enchants.get(key)) and enchant.gain and enchant.percent:
            yield f"enchant:{key}", enchant.gain, enchant.percent * min(level, enchant.max)
    for key, level in in_use(config, perks, "pet").items():
        if pet := pets.pets.get(key):
            yield f"pet:{key}", pet.gain, pets.percent * min(level, pets.max_level)
    for key in in_use(config, perks, "skin"):
        if (skin := skins.get(key)) and skin.gain:
            yield f"skin:{key}", skin.gain, skin.percent
    for key, level in in_use(config, perks, "fragment").items():
        if key in fragments.kinds:
            level_held = min(level, fragments.max_level)
            yield f"fragment:{key}{level_held}", key, fragments.percent * level_held
    for level in in_use(config, perks, "gang").values():
        gangs = config[GangsSettings]
        for gain in gangs.gains:
            yield "gang", gain, gangs.percent * (min(level, gangs.max_level) - 1)


@functools.lru_cache(maxsize=4096)
def _modifier(source: str, gain: str, percent: Decimal) -> Modifier:
    return Modifier(stat_of(gain), (gain not in CHANCES) + percent / 100, source)
