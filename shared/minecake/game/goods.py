"""The items that are neither mined as blocks nor crafted: vials, fragments, keys, scrolls, pets
and books. They are held, dropped and traded like any other, and have no base price.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from minecake.amounts import roman
from minecake.config.model import Config
from minecake.config.values import Look, Names
from minecake.game import endgame
from minecake.game.endgame import numbered

GoodKind = Literal["vial", "fragment", "key", "scroll", "pet", "book"]

BOOK = "book:efficiency"


@dataclass(frozen=True)
class Good:
    kind: GoodKind
    of: str
    """Its key in its own file: a boost's type, a crate, a skin…"""
    level: int
    """A vial's tier or a fragment's level, from 1. Otherwise 0."""
    name: Names
    colour: str
    look: Look

    @property
    def id(self) -> str:
        return id_of(self.kind, self.of, self.level)

    @property
    def use(self) -> tuple[str, ...]:
        """The command that a right click on it runs, with its arguments."""
        return {
            "vial": ("boost", self.id),
            "fragment": ("fragment",),
            "key": ("crate", self.of),
            "scroll": ("skin", self.of),
            "pet": ("pet", self.of),
            "book": ("enchant", "book"),
        }[self.kind]


def id_of(kind: GoodKind, of: str, level: int = 0) -> str:
    return f"{kind}:{of}{level or ''}"


def goods(config: Config) -> Iterator[Good]:
    boosts, fragments = config[endgame.BoostsSettings], config[endgame.FragmentsSettings]
    for key, vial in boosts.types.items():
        for tier in range(1, len(boosts.tiers) + 1):
            yield Good("vial", key, tier, numbered(vial.name, roman(tier)), vial.colour, vial.item)
    for key, crate in config[endgame.CratesSettings].crates.items():
        yield Good("key", key, 0, crate.key.name, crate.colour, crate.key.item)
    for key, pet in config[endgame.PetsSettings].pets.items():
        yield Good("pet", key, 0, pet.name, pet.colour, pet.item)
    scroll = config[endgame.SkinsSettings].scroll
    for key, skin in config[endgame.SkinsSettings].skins.items():
        if not skin.milestone:
            fr, en = f"{scroll.name.fr} {skin.name.fr}", f"{skin.name.en} {scroll.name.en}"
            yield Good(
                "scroll", key, 0, Names.model_construct(fr=fr, en=en), skin.colour, scroll.item
            )
    book = config[endgame.EnchantsSettings].book
    yield Good("book", "efficiency", 0, book.name, book.colour, book.item)
    for key, kind in fragments.kinds.items():
        for level in range(1, fragments.max_level + 1):
            name = numbered(kind.name, roman(level))
            yield Good("fragment", key, level, name, kind.colour, kind.item)
