"""These are the settings of prestige.yml."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from minecake.base.values import Colour, Count, Percent, Settings, Whole


class PrestigeSettings(Settings):
    file = "prestige.yml"

    first_blocks: Count
    more_blocks: Annotated[Whole, Field(ge=0, le=10**9)]
    ascension_levels: Annotated[Count, Field(le=1000)]
    sale_bonus: Percent
    colours: Annotated[dict[Count, Colour], Field(min_length=1)]

    def blocks_for(self, level: int) -> int:
        return self.first_blocks + self.more_blocks * (level - 1)

    def levels_in_all(self, prestige: int, ascension: int) -> int:
        """Count a player's prestige levels, including those that ascensions spent."""
        return prestige + self.ascension_levels * ascension

    def multiplier(self, prestige: int, ascension: int) -> Decimal:
        return 1 + self.sale_bonus / 100 * self.levels_in_all(prestige, ascension)

    def colour(self, prestige: int) -> str:
        reached = [level for level in self.colours if level <= prestige]
        return self.colours[max(reached, default=min(self.colours))]
