"""These are the settings of daily.yml."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from minecake.base.values import Count, Number, Settings, Whole
from minecake.catalogue.prizes import Prize


class DailySettings(Settings):
    file = "daily.yml"
    stand_in = "{gives: {}}"

    gives: Prize
    min_blocks: Annotated[Whole, Field(ge=0)] = 0
    streak: Annotated[tuple[Number, ...], Field(min_length=1, max_length=366)] = (Decimal(1),)
    bonuses: Annotated[dict[Count, Prize], Field(max_length=20)] = Field(default_factory=dict)
