"""A prize is what the game gives for an achievement. Its amounts may depend on the rank."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from minecake.base.values import Label, Whole
from minecake.catalogue.checks import unknown_reward
from minecake.config.model import Config
from minecake.config.problems import KeyPath, Problem

ByRank = Annotated[
    tuple[Annotated[Whole, Field(ge=0, le=10**9)], ...],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
    Field(min_length=1, max_length=100),
]
"""This is one number, or one for each rank in order. The last also holds for the ranks above."""

Prize = Annotated[dict[Label, ByRank], Field(max_length=10)]
"""Its keys are currencies and items."""


def at_rank(numbers: Sequence[int], rank: int) -> int:
    return numbers[min(rank, len(numbers)) - 1]


def amounts_of(prize: Prize, rank: int) -> Counter[str]:
    """Return what a prize gives to a player of this rank, in whole units."""
    return +Counter({gives: at_rank(numbers, rank) for gives, numbers in prize.items()})


def unknown_in(config: Config, file: str, path: KeyPath, prize: Prize) -> Iterator[Problem]:
    for gives in prize:
        yield from unknown_reward(config, file, (*path, gives), gives)
