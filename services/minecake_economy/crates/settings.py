"""These are the settings of crates.yml."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from minecake.base.prices import Reward
from minecake.base.values import (
    MENU_SLOTS,
    Coloured,
    ItemEntry,
    Key,
    Percent,
    Settings,
)

KEYS = "keys"
"""Perks and boosts raise the chance of finding a key under this name."""


class Crate(Coloured):
    key: ItemEntry
    rank: Key
    mined: Percent
    rewards: Annotated[tuple[Reward, ...], Field(min_length=1, max_length=MENU_SLOTS)]

    def odds(self, reward: Reward) -> Decimal:
        """Return the chance of drawing a reward, in percent."""
        return Decimal(100 * reward.weight) / sum(one.weight for one in self.rewards)


class CratesSettings(Settings):
    file = "crates.yml"
    stand_in = "{crates: {}}"

    crates: Annotated[dict[Key, Crate], Field(max_length=9)]
