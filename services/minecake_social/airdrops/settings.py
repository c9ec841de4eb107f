"""These are the settings of airdrops.yml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.prices import Reward
from minecake.base.schedule import Schedule
from minecake.base.values import Count, Key, Settings, Whole

explain = Explainer(__file__)


class AirdropsSettings(Settings):
    file = "airdrops.yml"
    stand_in = """
        schedule: {every-minutes: 60, time-zone: Europe/Paris}
        warning-minutes: 5
        max-minutes: 15
        radius: 48
        min-crates: 7
        max-crates: 20
        rewards: [{gives: cookies, amount: 5 000, weight: 1}]
    """

    schedule: Schedule
    warning_minutes: Count
    max_minutes: Count
    world: Key | None = None
    radius: Annotated[Count, Field(ge=8)]
    min_crates: Count
    max_crates: Annotated[Count, Field(le=100)]
    crates_per_player: Count | None = None
    min_blocks: Annotated[Whole, Field(ge=0)] = 0
    rewards: Annotated[tuple[Reward, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min_crates > self.max_crates:
            raise Invalid(explain("crate-counts-reversed"))
        if max(self.warning_minutes, self.max_minutes) > self.schedule.every_minutes:
            raise Invalid(explain("airdrops-overlap"))
        return self
