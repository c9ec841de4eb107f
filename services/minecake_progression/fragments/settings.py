"""These are the settings of fragments.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import (
    Coloured,
    Count,
    Key,
    Percent,
    Settings,
)

FRAGMENTS = "fragments"
"""Perks and boosts raise the chance of finding a fragment under this name."""


class FragmentsSettings(Settings):
    file = "fragments.yml"
    stand_in = "{max-level: 5, merge-count: 3, percent: 5, mined: 0, kinds: {}}"

    max_level: Annotated[Count, Field(le=9)]
    merge_count: Annotated[Count, Field(ge=2, le=100)]
    percent: Percent
    mined: Percent
    kinds: Annotated[dict[Key, Coloured], Field(max_length=9)]
