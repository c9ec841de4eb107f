"""These are the settings of mines.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.prices import Cost, Price
from minecake.base.values import Count, Number, Percent, Settings


class MinesSettings(Settings):
    file = "mines.yml"
    stand_in = """
        cost: {currency: cookies, amount: 250 000}
        sides: [32, 40, 48, 56, 64]
        level-cost: {currency: cookies, base: 1M, step: 1M}
        max-members: 7
        max-tax: 25
        refill-at: 40
        remake-seconds: 60
        max-rate: 2
        max-value: 1.5
    """

    cost: Price
    sides: Annotated[
        tuple[Annotated[Count, Field(ge=8, le=128, multiple_of=2)], ...], Field(min_length=1)
    ]
    level_cost: Cost
    max_members: Annotated[Count, Field(le=36)]
    max_tax: Annotated[Percent, Field(le=50)]
    refill_at: Annotated[Percent, Field(lt=100)]
    remake_seconds: Count
    max_rate: Annotated[Number, Field(ge=1)]
    max_value: Annotated[Number, Field(ge=1)]
