"""These are the settings of prestige.yml."""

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

    def colour(self, prestige: int) -> str:
        reached = [level for level in self.colours if level <= prestige]
        return self.colours[max(reached, default=min(self.colours))]
