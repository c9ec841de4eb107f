"""These rules read a batch's gains, and turn what holders are owed into credits."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from minecake import formats
from minecake.base.columns import IntTable, unpack
from minecake.base.deeds import Kind
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import Catalogue
from minecake.internal.v1.swings_pb2 import GainColumn, Gains
from minecake.ledger.assets import (
    BLOCKS,
    COOKIES,
    TOKENS,
    TOKENS_MINED,
    Move,
    cap,
    found,
    item,
    split,
)

_PRECIOUS = ":legendary", ":diabetic"
DEEDS_WAIT_MS = 20_000
_BETWEEN_TURNS_MS = 2300
_PRINTABLE = re.compile(r"[!-~]{1,200}")


class UnpaidGain(NamedTuple):
    holder: int
    asset: str
    amount: int
    proceeds: int
    """Autosell pays this in place of the amount. It is 0 when the amount is kept."""


class Tax(NamedTuple):
    payer: int
    payee: int
    amount: int


class AssetNumbers(dict[str, int]):
    """This mapping numbers each asset as it is first seen, for use in arrays."""

    def __missing__(self, asset: str) -> int:
        _check_printable(asset)
        self[asset] = len(self)
        return self[asset]


@dataclass(frozen=True)
class Batch:
    id: str
    at_ms: int
    versions: Sequence[tuple[str, int, int]]
    """Each entry is a space, an epoch, and the version of the claim."""
    lines: IntTable
    """The four rows are holder, asset number, amount and proceeds."""
    taxes: Sequence[Tax] = ()
    """These say who paid for some of the lines."""

    @classmethod
    def read(cls, content: bytes, numbers: AssetNumbers) -> Self:
        """Decode a batch, raising ValueError or DecodeError if it could not be credited."""
        return cls.of(Gains.FromString(content), numbers)

    @classmethod
    def of(cls, gains: Gains, numbers: AssetNumbers) -> Self:
        formats.check("gains", gains.format, formats.GAINS)
        listed = list(gains.columns)
        assets = [numbers[column.asset] for column in listed]
        holders = [column.holders for column in listed]
        amounts = [column.amounts for column in listed]
        proceeds = [c.proceeds or bytes(len(own)) for c, own in zip(listed, holders, strict=True)]
        sizes = list(map(len, holders))
        if (
            not sizes == list(map(len, amounts)) == list(map(len, proceeds))
            or math.gcd(8, *sizes) < 8
        ):
            raise ValueError("the columns of an asset differ in length")
        _check_printable(gains.batch_id, *(version.space for version in gains.versions))
        of_each_line = np.array(assets, "<i8").repeat([size // 8 for size in sizes]).tobytes()
        lines = unpack(b"".join([*holders, of_each_line, *amounts, *proceeds])).reshape(4, -1)
        if lines.min(initial=0) < 0:
            raise ValueError("an amount is negative")
        if any(v.epoch >= 2**31 or v.version >= 2**63 for v in gains.versions):
            raise ValueError("an epoch or a version is too large")
        versions = [(v.space, v.epoch, v.version) for v in gains.versions]
        return cls(gains.batch_id, gains.at_ms, versions, lines, _taxes(listed))


def _taxes(columns: Iterable[GainColumn]) -> list[Tax]:
    taxes: list[Tax] = []
    for column in columns:
        if payers := column.payers:
            parts = (unpack(part).tolist() for part in (payers, column.holders, column.amounts))
            taxes += itertools.starmap(Tax, zip(*parts, strict=True))
    return taxes


def _check_printable(*names: str) -> None:
    if not all(map(_PRINTABLE.fullmatch, names)):
        raise ValueError("an id is empty or unprintable")


def credits(unpaid: Iterable[UnpaidGain], *, selling: bool = True) -> list[Move]:
    """Return one move for each holder and asset.

    Unless `selling` is set, the holder gets the items that autosell took instead of their proceeds.
    """
    sums: dict[tuple[int, str], int] = {}
    for holder, asset, amount, proceeds in unpaid:
        key, credit = (
            ((holder, COOKIES), proceeds) if proceeds and selling else ((holder, asset), amount)
        )
        sums[key] = sums.get(key, 0) + credit
    return [Move(holder, asset, amount) for (holder, asset), amount in sums.items()]


def finds(unpaid: Iterable[UnpaidGain]) -> list[Move]:
    """Count precious finds and mined Tokens, of which autosell or spending would leave no trace."""
    sums: Counter[tuple[int, str]] = Counter()
    for holder, asset, amount, _ in unpaid:
        if asset.endswith(_PRECIOUS) and asset.startswith("item/"):
            sums[holder, found(split(asset)[1])] += amount
        elif asset == TOKENS:
            sums[holder, TOKENS_MINED] += amount
    return [Move(holder, asset, amount) for (holder, asset), amount in sums.items()]


def deeds(game: Catalogue, unpaid: Iterable[UnpaidGain]) -> Iterator[tuple[int, Kind, str, int]]:
    """Yield the blocks that were mined, the resources that were found, and autosell's sales."""
    resources = {item(one.id): one.id for one in game.items.values() if one.kind in RARITIES}
    sold: Counter[int] = Counter()
    for holder, asset, amount, proceeds in unpaid:
        if asset == BLOCKS:
            yield holder, "mine", "", amount
        elif asset in resources:
            yield holder, "find", resources[asset], amount
        if proceeds:
            sold[holder] += proceeds
    for holder, proceeds in sold.items():
        yield holder, "sell", "", proceeds


def deeds_due_ms(at_ms: int, turn: int | None) -> int:
    """Return when deeds that were mined then are counted, which may be in the past.

    On a busy server, several sweeps' deeds fall due together, so that each player's rows are
    written less often. Each turn of a sweep has its own moments, which spreads the work.
    """
    if turn is None:
        return at_ms
    return at_ms + (turn * _BETWEEN_TURNS_MS - at_ms) % DEEDS_WAIT_MS


def base_values(game: Catalogue, unpaid: Iterable[UnpaidGain]) -> dict[str, int]:
    """Add up the base value of the resources by world, whether they were kept or sold."""
    counts: Counter[str] = Counter()
    for gain in unpaid:
        counts[gain.asset] += gain.amount
    values: Counter[str] = Counter()
    for asset, count in counts.items():
        if (one := game.items.get(split(asset)[1])) and one.world and one.price:
            values[one.world] += count * one.price
    return {world: min(value, cap(COOKIES)) for world, value in values.items()}
