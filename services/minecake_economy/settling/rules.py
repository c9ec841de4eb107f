"""Reads a batch's gains, and adds up what each holder is owed."""

import copy
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from minecake.columns import Ints, unpack
from minecake.internal.v1.swings_pb2 import Gains, SpaceVersion
from minecake.ledger.assets import COOKIES, Move

_HOLDER, _ASSET, _AMOUNT, _PROCEEDS = range(4)
_PRINTABLE = re.compile(r"[!-~]{1,200}")


class Owed(NamedTuple):
    holder: int
    asset: str
    amount: int
    proceeds: int
    """What autosell pays in place of the amount; 0 when it is kept."""


class AssetNumbers(dict[str, int]):
    """Numbers each asset as it is first seen, for use in arrays."""

    def __missing__(self, asset: str) -> int:
        self[asset] = len(self)
        return self[asset]


@dataclass(frozen=True)
class Batch:
    id: str
    at_ms: int
    versions: Sequence[SpaceVersion]
    lines: Ints
    """Four rows: holder, asset number, amount and proceeds."""

    @classmethod
    def read(cls, content: bytes, numbers: AssetNumbers) -> Self:
        """Raises ValueError or DecodeError for anything that could not be credited."""
        gains = Gains.FromString(content)
        names = [column.asset for column in gains.columns] + [v.space for v in gains.versions]
        if not all(map(_PRINTABLE.fullmatch, [gains.batch_id, *names])):
            raise ValueError("an id is empty or unprintable")
        lines = np.zeros((4, sum(len(column.holders) // 8 for column in gains.columns)), np.int64)
        start = 0
        for column in gains.columns:
            if len(column.amounts) != len(column.holders):
                raise ValueError(f"the columns of {column.asset} differ in length")
            part = lines[:, start : (start := start + len(column.holders) // 8)]
            part[_HOLDER] = unpack(column.holders)
            part[_ASSET] = numbers[column.asset]
            part[_AMOUNT] = unpack(column.amounts)
            part[_PROCEEDS] = unpack(column.proceeds) if column.proceeds else 0
        if lines.min(initial=0) < 0:
            raise ValueError("an amount is negative")
        if any(v.epoch >= 2**31 or v.version >= 2**63 for v in gains.versions):
            raise ValueError("an epoch or a version is too large")
        versions = [copy.deepcopy(version) for version in gains.versions]  # frees the rest
        return cls(gains.batch_id, gains.at_ms, versions, lines)

    def between(self, lowest_holder: int, highest_holder: int) -> Ints:
        holders = self.lines[_HOLDER]
        return self.lines.compress((holders >= lowest_holder) & (holders <= highest_holder), axis=1)


def holders_in(batches: Iterable[Batch]) -> list[int]:
    """In ascending order."""
    holders = [np.empty(0, np.int64), *(batch.lines[_HOLDER] for batch in batches)]
    return [int(holder) for holder in np.unique(np.concatenate(holders))]


def mentions(batches: Iterable[Batch], holder: int) -> bool:
    return any(holder in batch.lines[_HOLDER] for batch in batches)


def owed(
    batches: Mapping[int, Batch], marks: Mapping[int, int], assets: Sequence[str]
) -> list[Owed]:
    """The sums, for the holders in `marks`, of the batches whose ordinal is past their mark."""
    holders, paid_up_to = np.array(sorted(marks.items())).T
    parts = [batch.between(holders[0], holders[-1]) for batch in batches.values()]
    ordinals = np.repeat(list(batches), [part.shape[1] for part in parts])
    lines = np.concatenate(parts, axis=1)
    index = holders.searchsorted(lines[_HOLDER])
    due = (holders[index] == lines[_HOLDER]) & (ordinals > paid_up_to[index])

    shape = len(holders), len(assets), 2
    cells = np.ravel_multi_index((index, lines[_ASSET], lines[_PROCEEDS] > 0), shape)
    amounts, proceeds = np.zeros((2, np.prod(shape)), np.int64)
    np.add.at(amounts, cells, lines[_AMOUNT] * due)
    np.add.at(proceeds, cells, lines[_PROCEEDS] * due)
    filled = np.flatnonzero(amounts)
    holder_index, asset_number, _ = np.unravel_index(filled, shape)
    columns = holders[holder_index], asset_number, amounts[filled], proceeds[filled]
    return [Owed(h, assets[a], n, p) for h, a, n, p in np.stack(columns, axis=1).tolist()]


def credits(debts: Iterable[Owed], *, selling: bool = True) -> list[Move]:
    """One for each holder and asset. Unless `selling`, what autosell took is kept instead."""
    sums: dict[tuple[int, str], int] = {}
    for holder, asset, amount, proceeds in debts:
        key, credit = (
            ((holder, COOKIES), proceeds) if proceeds and selling else ((holder, asset), amount)
        )
        sums[key] = sums.get(key, 0) + credit
    return [Move(holder, asset, amount) for (holder, asset), amount in sums.items()]
