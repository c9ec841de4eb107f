"""The shape of the endgame's configuration files that several services read."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from minecake.config.values import (
    Colour,
    Count,
    GameId,
    Key,
    Label,
    Look,
    Model,
    Money,
    Names,
    Number,
    Percent,
    Settings,
    Switch,
    Whole,
)
from minecake.game.settings import ItemEntry

MENU_SLOTS = 45
"""A catalogue fits one menu."""

Level = Annotated[Count, Field(le=100_000)]
Milestone = Literal["blocks", "tokens"]


class Coloured(ItemEntry):
    colour: Colour


class BoostTier(Model):
    multiplier: Annotated[Number, Field(gt=1)]
    minutes: Annotated[Count, Field(le=7 * 24 * 60)]


class BoostType(Coloured):
    ranks: dict[Count, Key] = Field(default_factory=dict)


class BoostsSettings(Settings):
    file = "boosts.yml"

    tiers: Annotated[tuple[BoostTier, ...], Field(min_length=1, max_length=5)]
    types: Annotated[dict[Key, BoostType], Field(max_length=9)]
    server_vials: Count


class Cost(Model):
    currency: Key
    base: Money
    step: Money

    def of(self, level: int, count: int = 1) -> int:
        """Of `count` more levels, for someone who has bought `level`."""
        return count * self.base + self.step * (count * level + count * (count - 1) // 2)


class Price(Model):
    currency: Key
    amount: Money


class Levelled(Model):
    """An enchant, of the pickaxe or of gear."""

    name: Names
    glyph: Label
    max: Level
    cost: Cost

    def price(self, level: int, count: int) -> int:
        return self.cost.of(level, count)


class Enchant(Levelled):
    item: Look
    gain: Key | None = None
    percent: Percent | None = None
    effect: GameId | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.gain) == bool(self.effect) or bool(self.gain) != bool(self.percent):
            raise ValueError("needs either a gain with a percent above 0, or an effect")
        if self.effect and self.max > 256:
            raise ValueError("an effect has at most 256 levels")
        return self


class Book(Coloured):
    max: Annotated[Whole, Field(ge=0, le=100)]


class EnchantsSettings(Settings):
    file = "enchants.yml"

    levels_per_pickaxe_level: Level
    dynamite_side: Annotated[Count, Field(le=5)]
    void_layers: Count
    book: Book
    enchants: Annotated[dict[Key, Enchant], Field(max_length=MENU_SLOTS)]


class FragmentsSettings(Settings):
    file = "fragments.yml"

    max_level: Annotated[Count, Field(le=9)]
    merge_count: Annotated[Count, Field(ge=2, le=100)]
    percent: Percent
    mined: Percent
    kinds: Annotated[dict[Key, Coloured], Field(max_length=9)]


class Pet(Coloured):
    gain: Key


class PetsSettings(Settings):
    file = "pets.yml"

    max_level: Annotated[Count, Field(le=1000)]
    blocks_per_level: Count
    percent: Percent
    pets: Annotated[dict[Key, Pet], Field(max_length=MENU_SLOTS)]

    def blocks_for(self, level: int) -> int:
        """In all, from level 1."""
        return self.blocks_per_level * level * (level - 1) // 2

    def level(self, blocks: int) -> int:
        return sum(self.blocks_for(level) <= blocks for level in range(1, self.max_level + 1))


class Skin(Coloured):
    milestone: Annotated[dict[Milestone, Count], Field(max_length=1)] = Field(default_factory=dict)
    gain: Key | None = None
    percent: Percent = Decimal(0)

    @model_validator(mode="after")
    def _a_whole_bonus(self) -> Self:
        if bool(self.gain) != bool(self.percent):
            raise ValueError("a bonus needs both a gain and a percent above 0")
        return self


class SkinsSettings(Settings):
    file = "skins.yml"

    scroll: ItemEntry
    skins: Annotated[dict[Key, Skin], Field(max_length=MENU_SLOTS)]


class Reward(Model):
    gives: Label
    """A currency or an item id."""
    amount: Count = 1
    weight: Count


class Crate(Coloured):
    key: ItemEntry
    rank: Key
    mined: Percent
    rewards: Annotated[tuple[Reward, ...], Field(min_length=1, max_length=MENU_SLOTS)]

    def odds(self, reward: Reward) -> Decimal:
        """In percent."""
        return Decimal(100 * reward.weight) / sum(one.weight for one in self.rewards)


class CratesSettings(Settings):
    file = "crates.yml"

    crates: Annotated[dict[Key, Crate], Field(max_length=9)]


class Offer(Model):
    price: Money
    currency: Key
    row: Switch = False


class ShopSettings(Settings):
    file = "shop.yml"

    offers: Annotated[dict[Label, Offer], Field(max_length=MENU_SLOTS)]


def numbered(name: Names, numeral: str) -> Names:
    """Unchecked, since a name of the longest length must still get its numeral."""
    return Names.model_construct(fr=f"{name.fr} {numeral}", en=f"{name.en} {numeral}")


FILES = (
    BoostsSettings,
    EnchantsSettings,
    FragmentsSettings,
    PetsSettings,
    SkinsSettings,
    CratesSettings,
    ShopSettings,
)
