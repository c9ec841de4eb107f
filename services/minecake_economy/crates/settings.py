"""These are the settings of crates.yml."""

from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.server_commands import ServerCommands
from minecake.base.values import (
    MENU_SLOTS,
    Coloured,
    Count,
    ItemEntry,
    Key,
    Label,
    Look,
    Model,
    Names,
    Percent,
    Settings,
)

explain = Explainer(__file__)

KEYS = "keys"
"""Perks and boosts raise the chance of finding a key under this name."""


class CrateReward(Model):
    """A reward `gives` a currency or an item, runs `console` commands under a `name`, or both."""

    gives: Label | None = None
    amount: Count = 1
    weight: Count
    console: ServerCommands = ()
    name: Names | None = None
    item: Look | None = None

    @model_validator(mode="after")
    def _is_something(self) -> Self:
        if not (self.gives or (self.console and self.name)):
            raise Invalid(explain("reward-of-nothing"))
        return self


class Crate(Coloured):
    key: ItemEntry
    rank: Key
    mined: Percent
    rewards: Annotated[tuple[CrateReward, ...], Field(min_length=1, max_length=MENU_SLOTS)]

    def odds(self, reward: CrateReward) -> Decimal:
        """Return the chance of drawing a reward, in percent."""
        return Decimal(100 * reward.weight) / sum(one.weight for one in self.rewards)


class CratesSettings(Settings):
    file = "crates.yml"
    stand_in = "{crates: {}}"

    crates: Annotated[dict[Key, Crate], Field(max_length=9)]
