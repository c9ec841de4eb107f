"""These are the settings of inventory.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import Count, Settings


class InventorySettings(Settings):
    file = "inventory.yml"

    ground_seconds: Annotated[Count, Field(le=24 * 3600)]
    max_dropped: Annotated[Count, Field(le=1000)]
