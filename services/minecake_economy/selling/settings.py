"""sell.yml."""

from typing import Annotated

from pydantic import Field

from minecake.config.values import Settings
from minecake.game.kinds import Rarity


class SellSettings(Settings):
    file = "sell.yml"

    everyday_rarities: Annotated[tuple[Rarity, ...], Field(min_length=1)]
