"""These are the settings of enchants.yml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from minecake.base.prices import Levelled
from minecake.base.values import (
    MENU_SLOTS,
    Coloured,
    Count,
    GameId,
    Key,
    Level,
    Look,
    Percent,
    Settings,
    Whole,
)

BOOK = "book:efficiency"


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
    stand_in = """
        levels-per-pickaxe-level: 5
        dynamite-side: 3
        void-layers: 16
        book:
          name: {fr: Livre d'Efficacité, en: Efficiency Book}
          item: enchanted_book
          colour: "#55AAFF"
          max: 0
        enchants: {}
    """

    levels_per_pickaxe_level: Level
    dynamite_side: Annotated[Count, Field(le=5)]
    void_layers: Count
    book: Book
    enchants: Annotated[dict[Key, Enchant], Field(max_length=MENU_SLOTS)]
