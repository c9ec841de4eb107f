"""These are the settings of pets.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import (
    MENU_SLOTS,
    Coloured,
    Count,
    Key,
    Percent,
    Settings,
)


class Pet(Coloured):
    gain: Key


class PetsSettings(Settings):
    file = "pets.yml"
    stand_in = "{max-level: 20, blocks-per-level: 10 000, percent: 1, pets: {}}"

    max_level: Annotated[Count, Field(le=1000)]
    blocks_per_level: Count
    percent: Percent
    pets: Annotated[dict[Key, Pet], Field(max_length=MENU_SLOTS)]

    def blocks_for(self, level: int) -> int:
        """Return how many blocks it takes in all to go from level 1 to this level."""
        return self.blocks_per_level * level * (level - 1) // 2

    def level(self, blocks: int) -> int:
        return sum(self.blocks_for(level) <= blocks for level in range(1, self.max_level + 1))
