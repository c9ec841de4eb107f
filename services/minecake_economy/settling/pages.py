"""A page holds several batches' gains by holder. A loop adds up what each holder is owed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self

import numpy as np
import numpy.typing as npt

from minecake.base.columns import Ints, Records
from minecake.base.compiled import compiled, inlined
from minecake.ledger.assets import COOKIES, cap
from minecake_economy.settling.rules import Batch, Tax, UnpaidGain

_KEPT, _SOLD, _PROCEEDS = range(3)
_MOST = 2**63 - 1
"""A sum stops here, which is past every cap."""

_LINE = np.dtype(
    [("holder", "<i8"), ("amount", "<i8"), ("proceeds", "<i8"), ("asset", "<i4"), ("batch", "<i4")]
)
Lines = Annotated[Records, _LINE, 1]
Sums = Annotated[npt.NDArray[np.int64], np.int64, 3]


@dataclass(frozen=True)
class Page:
    lines: Lines
    """They are sorted by holder. A line's `batch` is an index into `ordinals`."""
    ordinals: Ints
    holders: Ints
    last_ordinal: int
    oldest_ms: int
    newest_ms: int
    taxes: Mapping[int, Sequence[Tax]]
    """These are the taxes of each batch that has any, by its ordinal."""

    @classmethod
    def of(cls, by_ordinal: Mapping[int, Batch]) -> Self:
        batches = by_ordinal.values()
        holders, assets, amounts, proceeds = np.concatenate([b.lines for b in batches], axis=1)
        order = holders.argsort()
        lines = np.empty(len(order), _LINE)
        lines["holder"] = by_holder = holders[order]
        lines["asset"] = assets[order]
        lines["amount"] = amounts[order]
        lines["proceeds"] = proceeds[order]
        lines["batch"] = np.arange(len(batches)).repeat([b.lines.shape[1] for b in batches])[order]
        distinct = by_holder[np.diff(by_holder, prepend=-1) > 0]
        times = [batch.at_ms for batch in batches]
        ordinals = np.array(list(by_ordinal))
        taxes = {ordinal: batch.taxes for ordinal, batch in by_ordinal.items() if batch.taxes}
        return cls(lines, ordinals, distinct, max(by_ordinal), min(times), max(times), taxes)


class Owed(NamedTuple):
    holders: Ints
    assets: Sequence[str]
    sums: Sums
    """They are indexed by holder, by asset, and then by kept, sold and the sales' proceeds."""

    def gains(self) -> list[UnpaidGain]:
        holder, asset, is_sold = self.sums[:, :, :_PROCEEDS].nonzero()
        amounts = self.sums[holder, asset, is_sold].tolist()
        proceeds = (self.sums[holder, asset, _PROCEEDS] * is_sold).tolist()
        names = map(self.assets.__getitem__, asset.tolist())
        return list(map(UnpaidGain, self.holders[holder].tolist(), names, amounts, proceeds))

    def credits(self) -> tuple[list[str], npt.NDArray[np.int64]]:
        """Return some assets, and a row for each holder with what they would be credited."""
        proceeds = np.minimum(self.sums[:, :, _PROCEEDS], _MOST // (len(self.assets) + 1))
        amounts = np.column_stack([self.sums[:, :, _KEPT], proceeds.sum(axis=1)])
        used = np.flatnonzero(amounts.any(axis=0))
        return [[*self.assets, COOKIES][index] for index in used], amounts[:, used]


def holders_in(pages: Iterable[Page]) -> list[int]:
    """Return the holders that the pages pay, in ascending order."""
    holders = np.concatenate([np.empty(0, np.int64), *(page.holders for page in pages)])
    return [int(holder) for holder in np.unique(holders)]


def owed(pages: Iterable[Page], marks: Mapping[int, int], assets: Sequence[str]) -> Owed:
    """Add up, for each holder in `marks`, the batches whose ordinal is past their mark."""
    holders, paid_up_to = np.array(sorted(marks.items()), np.int64).reshape(-1, 2).T.copy()
    sums = np.zeros((len(holders), len(assets), 3), np.int64)
    for page in pages:
        _add_up(page.lines, page.ordinals, holders, paid_up_to, sums)
    return Owed(holders, assets, sums)


def taxes_owed(pages: Iterable[Page], marks: Mapping[int, int]) -> list[Tax]:
    """Say who paid the taxes that are in what `owed` gives, with one sum for each pair."""
    sums: Counter[tuple[int, int]] = Counter()
    for page in pages:
        for ordinal, taxes in page.taxes.items():
            for payer, payee, amount in taxes:
                if ordinal > marks.get(payee, ordinal):
                    sums[payer, payee] += amount
    return [Tax(*pair, min(amount, cap(COOKIES))) for pair, amount in sums.items()]


@compiled
def _add_up(lines: Lines, ordinals: Ints, holders: Ints, marks: Ints, sums: Sums) -> None:
    at = 0
    for row, holder in enumerate(holders):
        at = _first_line_of(holder, lines, at)
        while at < len(lines) and lines[at].holder == holder:
            line = lines[at]
            if ordinals[line.batch] > marks[row]:
                own = sums[row, line.asset]
                fate = _SOLD if line.proceeds else _KEPT
                own[fate] += min(line.amount, _MOST - own[fate])
                own[_PROCEEDS] += min(line.proceeds, _MOST - own[_PROCEEDS])
            at += 1


@inlined
def _first_line_of(holder: int, lines: Lines, low: int) -> int:
    high = low if low < len(lines) and lines[low].holder >= holder else len(lines)
    while low < high:
        middle = (low + high) // 2
        if lines[middle].holder < holder:
            low = middle + 1
        else:
            high = middle
    return low
