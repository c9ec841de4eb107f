"""gangs.yml, mines.yml, koth.yml and airdrops.yml."""

from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from minecake.config.values import Count, Key, Label, Model, Number, Percent, Settings, Whole
from minecake.game.endgame import Cost, Price, Reward

DAY_MINUTES = 24 * 60
Coordinate = Annotated[Whole, Field(ge=-30_000, le=30_000)]


class GangsSettings(Settings):
    file = "gangs.yml"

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


class MinesSettings(Settings):
    file = "mines.yml"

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


class Schedule(Model):
    every_minutes: Annotated[Count, Field(le=DAY_MINUTES)]
    time_zone: ZoneInfo

    @model_validator(mode="after")
    def _the_same_each_day(self) -> Self:
        if DAY_MINUTES % self.every_minutes:
            raise ValueError("every-minutes must divide a day, as 30, 60 or 240 does")
        return self


class Zone(Model):
    world: Key | None = None
    x: Coordinate
    y: Coordinate
    z: Coordinate
    radius: Number
    height: Number


class KothSettings(Settings):
    file = "koth.yml"

    schedule: Schedule
    max_minutes: Count
    hold_seconds: Count
    zone: Zone
    bank_rewards: dict[Key, Count]
    player_rewards: dict[Label, Count]

    @model_validator(mode="after")
    def _can_be_won(self) -> Self:
        if not self.hold_seconds < self.max_minutes * 60 <= self.schedule.every_minutes * 60:
            raise ValueError("a round must outlast hold-seconds, and end before the next one")
        return self


class AirdropsSettings(Settings):
    file = "airdrops.yml"

    schedule: Schedule
    warning_minutes: Count
    max_minutes: Count
    world: Key | None = None
    radius: Annotated[Count, Field(ge=8)]
    min_crates: Count
    max_crates: Annotated[Count, Field(le=100)]
    rewards: Annotated[tuple[Reward, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min_crates > self.max_crates:
            raise ValueError("min-crates is more than max-crates")
        if max(self.warning_minutes, self.max_minutes) > self.schedule.every_minutes:
            raise ValueError("warning-minutes and max-minutes must fit between two airdrops")
        return self
