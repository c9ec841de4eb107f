"""A pet is an item until it is adopted. The active one is a perk, and shows in the HUD."""

from collections.abc import Iterator, Mapping, Sequence

from minecake.base.phrases import Phrase
from minecake.catalogue.goods import Good, GoodKind
from minecake.config.model import Config
from minecake.modifiers.perks import Bonus, Perk, PerkKind, in_use
from minecake.modifiers.wording import bonus
from minecake.players.reading import Player
from minecake.runtime.config_review import Existing, Possession
from minecake.runtime.operator_views import Collectible
from minecake.runtime.player_views import Placeholder
from minecake_progression.pets import progress
from minecake_progression.pets.settings import PetsSettings

_PETS = "SELECT holder, key, level FROM pets"


def _items(config: Config) -> Iterator[Good]:
    for key, pet in config[PetsSettings].pets.items():
        yield Good("pet", key, pet.name, pet.colour, pet.item, use=("pet", key))


def _describe(config: Config, item: Good) -> Phrase:
    settings = config[PetsSettings]
    return Phrase("good.pet", bonus=bonus(config, settings.pets[item.of].gain, settings.percent))


def _bonuses(config: Config, levels: Mapping[str, int]) -> Iterator[Bonus]:
    settings = config[PetsSettings]
    for key, level in levels.items():
        if pet := settings.pets.get(key):
            yield Bonus(f"pet:{key}", pet.gain, settings.percent * min(level, settings.max_level))


def _active_pet(config: Config, player: Player, perks: Sequence[Perk]) -> str:
    for key, level in in_use(config, perks, "pet").items():
        if pet := config[PetsSettings].pets.get(key):
            return f"{pet.name.by_locale()[player.locale]} {level}"
    return ""


def _existing(config: Config) -> Existing:
    settings = config[PetsSettings]
    return [(key, pet.name, settings.max_level) for key, pet in settings.pets.items()]


PROVIDED = [
    GoodKind("pet", PetsSettings.file, _items, _describe, place=30),
    PerkKind("pet", "pets", f"{_PETS} WHERE active_from IS NOT NULL", _bonuses),
    Placeholder("pet", _active_pet),
    Possession(_existing, _PETS),
    Collectible("pet", _PETS),
    progress.PETS,
    progress.CLAIM,
]
