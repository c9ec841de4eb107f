"""These are the settings of koth.yml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.schedule import Schedule
from minecake.base.values import Count, Key, Label, Model, Number, Settings, Whole

explain = Explainer(__file__)

Coordinate = Annotated[Whole, Field(ge=-30_000, le=30_000)]


class Zone(Model):
    world: Key | None = None
    x: Coordinate
    y: Coordinate
    z: Coordinate
    radius: Number
    height: Number


class KothSettings(Settings):
    file = "koth.yml"
    stand_in = """
        schedule: {every-minutes: 240, time-zone: Europe/Paris}
        max-minutes: 30
        hold-seconds: 300
        zone: {x: 4, y: 64, z: -12, radius: 4, height: 5}
        bank-rewards: {cookies: 100 000}
        player-rewards: {}
    """

    schedule: Schedule
    max_minutes: Count
    hold_seconds: Count
    zone: Zone
    bank_rewards: dict[Key, Count]
    player_rewards: dict[Label, Count]
    min_blocks: Annotated[Whole, Field(ge=0)] = 0

    @model_validator(mode="after")
    def _can_be_won(self) -> Self:
        if not self.hold_seconds < self.max_minutes * 60 <= self.schedule.every_minutes * 60:
            raise Invalid(explain("round-does-not-fit"))
        return self
