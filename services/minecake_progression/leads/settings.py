"""These are the settings of leads.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import Count, Money, Number, Percent, Settings


class LeadsSettings(Settings):
    file = "leads.yml"
    stand_in = """
        hours-without-pause: 4
        steady-minutes: 6
        implausible-swings: 200
        hidden-ores-times: 4
        fed-percent: 80
        fed-cookies: 10 000
    """

    hours_without_pause: Annotated[Count, Field(le=24)]
    steady_minutes: Annotated[Count, Field(ge=3, le=1440)]
    implausible_swings: Count
    hidden_ores_times: Annotated[Number, Field(ge=2)]
    fed_percent: Annotated[Percent, Field(ge=50, le=100)]
    fed_cookies: Money
