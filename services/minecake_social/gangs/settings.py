"""These are the settings of gangs.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.prices import Cost, Price
from minecake.base.values import Count, Key, Label, Percent, Settings


class GangsSettings(Settings):
    file = "gangs.yml"
    stand_in = """
        cost: {currency: cookies, amount: 100 000}
        max-members: 10
        invitation-minutes: 10
        max-level: 20
        level-cost: {currency: cookies, base: 500 000, step: 500 000}
        gains: [cookies]
        percent: 2
        boost-vials: 2
        max-rivals: 5
        rival-tax: 10
    """

    cost: Price
    max_members: Annotated[Count, Field(le=36)]
    invitation_minutes: Count
    max_level: Annotated[Count, Field(le=1000)]
    level_cost: Cost
    gains: tuple[Key, ...]
    percent: Percent
    boost_vials: Count
    max_rivals: Annotated[Count, Field(le=100)]
    rival_tax: Annotated[Percent, Field(le=50)]
    officer_daily_percent: Annotated[Percent, Field(le=100)] | None = None
    banned_words: Annotated[tuple[Label, ...], Field(max_length=5000)] = ()
