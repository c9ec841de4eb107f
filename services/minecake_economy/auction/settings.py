"""auction.yml."""

from typing import Annotated

from pydantic import Field

from minecake.config.values import Count, Percent, Settings


class AuctionSettings(Settings):
    file = "auction.yml"

    hours: Annotated[Count, Field(le=24 * 365)]
    listings_per_player: Annotated[Count, Field(le=1000)]
    tax: Percent
