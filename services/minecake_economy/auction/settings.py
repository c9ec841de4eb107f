"""These are the settings of auction.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import Count, Percent, Settings


class AuctionSettings(Settings):
    file = "auction.yml"
    stand_in = "{hours: 48, listings-per-player: 5, tax: 5}"

    hours: Annotated[Count, Field(le=24 * 365)]
    listings_per_player: Annotated[Count, Field(le=1000)]
    tax: Percent
