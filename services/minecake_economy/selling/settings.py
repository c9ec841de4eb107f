"""These are the settings of sell.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import Count, Settings
from minecake.catalogue.kinds import Rarity


class SellSettings(Settings):
    file = "sell.yml"

    everyday_rarities: Annotated[tuple[Rarity, ...], Field(min_length=1)]
    summary_seconds: Count = 60
