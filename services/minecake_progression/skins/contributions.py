"""Skins add their scrolls to the catalogue, and the one that is worn is a perk."""

from collections.abc import Iterator, Mapping

from minecake.base.phrases import Phrase
from minecake.base.values import Names
from minecake.catalogue.goods import Good, GoodKind
from minecake.config.model import Config
from minecake.modifiers.perks import Bonus, PerkKind
from minecake.modifiers.wording import bonus
from minecake.runtime.config_review import Existing, Possession
from minecake.runtime.operator_views import Collectible
from minecake_progression.skins import progress
from minecake_progression.skins.settings import SkinsSettings

_SKINS = "SELECT holder, key, 1 AS level FROM skins"


def _scrolls(config: Config) -> Iterator[Good]:
    scroll = config[SkinsSettings].scroll
    for key, skin in config[SkinsSettings].skins.items():
        if not skin.milestone:
            name = Names.model_construct(
                fr=f"{scroll.name.fr} {skin.name.fr}", en=f"{skin.name.en} {scroll.name.en}"
            )
            yield Good("scroll", key, name, skin.colour, scroll.item, use=("skin", key))


def _describe(config: Config, scroll: Good) -> Phrase:
    skin = config[SkinsSettings].skins[scroll.of]
    if skin.gain:
        return Phrase("good.scroll-with-bonus", bonus=bonus(config, skin.gain, skin.percent))
    return Phrase("good.scroll")


def _bonuses(config: Config, worn: Mapping[str, int]) -> Iterator[Bonus]:
    for key in worn:
        if (skin := config[SkinsSettings].skins.get(key)) and skin.gain:
            yield Bonus(f"skin:{key}", skin.gain, skin.percent)


def _existing(config: Config) -> Existing:
    return [(key, skin.name, 1) for key, skin in config[SkinsSettings].skins.items()]


PROVIDED = [
    progress.SKIN,
    progress.CLAIM,
    GoodKind("scroll", SkinsSettings.file, _scrolls, _describe, place=40),
    PerkKind("skin", "skins", f"{_SKINS} WHERE is_worn", _bonuses, progress.name_of),
    Possession(_existing, _SKINS),
    Collectible("skin", _SKINS),
]
