"""These models describe the configuration files that several services read."""

import bisect
import itertools
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from minecake.base.amounts import MILLI
from minecake.base.explanations import Explainer, Invalid
from minecake.base.server_commands import ServerCommands
from minecake.base.values import (
    Colour,
    Count,
    GameId,
    ItemEntry,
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
from minecake.catalogue.kinds import KINDS, PIECES, RARITIES, Crafted, Kind, Piece, Rarity

explain = Explainer(__file__)

MAX_ZONE_BLOCKS = 18
INSTANT_BREAK_SPEED = 24
"""Damage per tick is speed / (hardness 0.8 * 30), and must reach 1."""
MAX_RESOURCE_PRICE = 10**6
DEFAULT_JAR = 10**6 * MILLI

Xp = Annotated[Whole, Field(ge=0, le=10**6)]


class Rates(Model):
    common: Percent
    rare: Percent
    epic: Percent
    legendary: Percent
    diabetic: Percent

    @model_validator(mode="after")
    def _leave_room(self) -> Self:
        if self.rare + self.epic + self.legendary + self.diabetic > 100:
            raise Invalid(explain("rates-over-100"))
        return self

    def effective(self) -> dict[Rarity, Decimal]:
        """Return the rates in percent. Common gets at most what the rarer ones leave."""
        rates: dict[Rarity, Decimal] = {rarity: getattr(self, rarity) for rarity in RARITIES}
        rates["common"] = min(self.common, 100 - sum(rates.values()) + self.common)
        return rates


class WorldEntry(Model):
    key: Key
    name: Names
    active: Switch = True
    template: Key | None = None
    required_rank: Key | None = None
    in_cake: Switch | None = None
    """By default it is, unless it opens too late for the first rank that costs a cake."""
    colour: Colour
    icon: Look
    environment: Literal["normal", "nether", "the_end"] = "normal"
    radius: Annotated[Whole, Field(ge=16, le=30_000)]
    min_y: Annotated[Whole, Field(ge=-64)]
    max_y: Annotated[Whole, Field(le=319)]
    mass: Look
    hardness: Number
    rates: Rates | None = None
    jar: Money | None = None

    @field_validator("jar")
    @classmethod
    def _at_least_a_cookie(cls, jar: int | None) -> int | None:
        if jar is not None and jar < MILLI:
            raise Invalid(explain("jar-too-small"))
        return jar

    @model_validator(mode="after")
    def _whole_sections(self) -> Self:
        if self.min_y % 16 or (self.max_y + 1) % 16 or self.max_y < self.min_y:
            raise Invalid(explain("partial-sections"))
        return self


class WorldsSettings(Settings):
    file = "worlds.yml"

    regrowth_seconds: Annotated[Whole, Field(ge=1, le=7 * 24 * 3600)]
    guide_radius: Count = 500
    gates: Annotated[tuple[Key, ...], Field(min_length=1)]
    worlds: Annotated[tuple[WorldEntry, ...], Field(min_length=1, max_length=32)]


class RarityEntry(Model):
    name: Names
    colour: Colour
    price: Money
    xp: Xp

    @field_validator("price")
    @classmethod
    def _fits_a_batch(cls, price: int) -> int:
        if price > MAX_RESOURCE_PRICE * MILLI:
            raise Invalid(explain("price-too-high", most=MAX_RESOURCE_PRICE))
        return price


class ResourceEntry(ItemEntry):
    block: Look


class ResourcesSettings(Settings):
    file = "resources.yml"

    mass_xp: Xp
    floor: Look
    rarities: Annotated[dict[Rarity, RarityEntry], Field(min_length=len(RARITIES))]
    worlds: dict[Key, dict[Rarity, ResourceEntry]]


class Effect(Model):
    id: GameId
    level: Annotated[Count, Field(le=256)] = 1
    seconds: Annotated[Count, Field(le=24 * 3600)]


class CraftEntry(ItemEntry):
    effect: Effect | None = None


class Ingots(Model):
    base: Count
    chain_ingots: Count
    chain_resources: Count


class CraftSettings(Settings):
    file = "craft.yml"

    ingots: Ingots
    pieces: Annotated[
        dict[Piece, Annotated[dict[Kind, Count], Field(min_length=1)]],
        Field(min_length=len(PIECES)),
    ]
    price_bonus: Number
    prices: dict[Literal[Crafted, "cake"], Money] = Field(default_factory=dict)
    cake: CraftEntry
    worlds: dict[Key, dict[Crafted, CraftEntry]]

    @field_validator("pieces")
    @classmethod
    def _built_upwards(cls, pieces: dict[Piece, dict[Kind, int]]) -> dict[Piece, dict[Kind, int]]:
        for piece, recipe in pieces.items():
            for kind in recipe:
                if KINDS.index(kind) >= KINDS.index(piece):
                    raise Invalid(explain("ingredient-not-below", piece=piece, ingredient=kind))
        return pieces

    def recipes(self) -> dict[Crafted, dict[Kind, int]]:
        chain, resources = self.ingots.chain_ingots, self.ingots.chain_resources
        return {
            "ingot1": {"common": self.ingots.base},
            "ingot2": {"ingot1": chain, "rare": resources},
            "ingot3": {"ingot2": chain, "epic": resources},
            "ingot4": {"ingot3": chain, "legendary": resources},
            **{piece: self.pieces[piece] for piece in PIECES},
        }


Unlock = Literal["craft", "prestige", "spatula"]


class RankEntry(Model):
    key: Key
    name: Names
    colour: Colour
    sale_multiplier: Number
    cookies: Money = 0
    items: dict[str, Count] = Field(default_factory=dict)
    unlocks: tuple[Unlock, ...] = ()
    console: ServerCommands = ()


class RanksSettings(Settings):
    file = "ranks.yml"

    ranks: Annotated[tuple[RankEntry, ...], Field(min_length=1, max_length=45)]


class Tier(Model):
    efficiency: Annotated[Whole, Field(ge=0, le=255)]
    width: Count
    height: Count
    double: Percent

    @model_validator(mode="after")
    def _within_the_cap(self) -> Self:
        if self.width * self.height > MAX_ZONE_BLOCKS:
            raise Invalid(explain("zone-too-large", most=MAX_ZONE_BLOCKS))
        return self


class SwingRules(Model):
    reach: Number
    per_second: Annotated[Count, Field(le=1000)]
    burst: Annotated[Count, Field(le=10_000)]
    combo_gap_ms: Count
    implausible: Literal["count", "refuse"] = "count"


class Levels(Model):
    xp_factor: Count
    max: Annotated[Count, Field(le=10_000)]

    def level(self, xp: int) -> int:
        return bisect.bisect_right(self._reached_at, xp)

    def percent(self, xp: int) -> int:
        """Return the progress to the next level, rounded down. Only the top level gives 100."""
        level = self.level(xp)
        if level == self.max:
            return 100
        return 100 * (xp - self._reached_at[level - 1]) // (self.xp_factor * level**2)

    @cached_property
    def _reached_at(self) -> list[int]:
        return list(itertools.accumulate(self.xp_factor * level**2 for level in range(self.max)))


class ToolsSettings(Settings):
    file = "tools.yml"

    item: Look = Look(vanilla="netherite_pickaxe")
    spatula: Look = Look(nexo="spatule", vanilla="netherite_shovel")
    break_speed: Number
    tiers: dict[Key, Tier]
    swings: SwingRules
    levels: Levels
    bar_glyphs: Annotated[str, Field(min_length=11, max_length=11)]
    fallback: Switch = False

    @field_validator("break_speed")
    @classmethod
    def _instant(cls, speed: Decimal) -> Decimal:
        if speed < INSTANT_BREAK_SPEED:
            raise Invalid(explain("break-too-slow", least=INSTANT_BREAK_SPEED))
        return speed


class Currency(Model):
    name: Names
    symbol: Label
    colour: Colour
    payable: Switch = True
    mined: Percent = Decimal(0)


class CurrenciesSettings(Settings):
    file = "currencies.yml"

    currencies: Annotated[dict[Key, Currency], Field(max_length=32)]

    @field_validator("currencies")
    @classmethod
    def _has_cookies(cls, currencies: dict[str, Currency]) -> dict[str, Currency]:
        if "cookies" not in currencies:
            raise Invalid(explain("no-cookies"))
        if currencies["cookies"].mined:
            raise Invalid(explain("mined-cookies"))
        return currencies
