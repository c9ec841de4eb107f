"""Track how fast each player swings, for the speed limit and the combo's streak.

Each swing takes 1 / per-second of rest, and a player may owe up to `burst` of those. A swing counts
at its batch's time, so catching up after an outage refuses nothing. That time is never taken to be
in the future, before the player joined or before their last swing, so no period is used twice.

The state is kept by player, whatever their session or connection. Replicas tell each other what
they counted.
"""

from typing import Annotated, NamedTuple, Self

import numpy as np

from minecake.base.columns import Ints, Record, Records, int_fields
from minecake.base.compiled import compiled, inlined
from minecake.catalogue.settings import SwingRules
from minecake.v1.refusal_pb2 import REASON_TOO_FAST
from minecake_mining.swings.batch import MAX_AGE_MS
from minecake_mining.swings.stats import StatRows

_PACE = np.dtype(int_fields("last_us", "rested_at_us", "streak"))
Paces = Annotated[Records, _PACE, 1]


class Limits(NamedTuple):
    swing_us: int
    burst: int
    combo_gap_us: int

    @classmethod
    def of(cls, rules: SwingRules) -> Self:
        return cls(1_000_000 // rules.per_second, rules.burst, rules.combo_gap_ms * 1000)


class _Rows(dict[int, int]):
    def __missing__(self, holder: int) -> int:
        self[holder] = len(self)
        return self[holder]


class SpeedLimit:
    def __init__(self) -> None:
        self._rows = _Rows()
        self._paces: Paces = np.zeros(0, _PACE)

    def __len__(self) -> int:
        return len(self._rows)

    def check(self, stats: StatRows, times_us: Ints, rules: SwingRules) -> Ints:
        """Refuse the valid swings that come too fast, but count none yet.

        Return, for each swing, how many came before it without a pause.
        """
        rows = self._rows_of(stats["holder"])
        streaks = np.zeros(len(stats), np.int64)
        _check(self._paces.copy(), rows, stats, times_us, Limits.of(rules), streaks)
        return streaks

    def count(self, holders: Ints, times_us: Ints, rules: SwingRules) -> None:
        rows = self._rows_of(holders)
        _count_all(self._paces, rows, times_us, Limits.of(rules))

    def forget_the_rested(self, now_ms: int) -> None:
        """Forget the players who had rested before the time of any batch that may still come."""
        is_kept = self._paces["rested_at_us"][: len(self)] >= (now_ms - MAX_AGE_MS) * 1000
        kept = [holder for holder, row in self._rows.items() if is_kept[row]]
        self._rows = _Rows({holder: row for row, holder in enumerate(kept)})
        self._paces = self._paces[: len(is_kept)][is_kept]

    def _rows_of(self, holders: Ints) -> Ints:
        rows = np.fromiter(map(self._rows.__getitem__, holders.tolist()), np.int64, len(holders))
        if len(self) > len(self._paces):
            self._paces = np.append(self._paces, np.zeros(len(self) - len(self._paces), _PACE))
        return rows


@compiled
def _check(
    paces: Paces, rows: Ints, stats: StatRows, times_us: Ints, limits: Limits, streaks: Ints
) -> None:
    for index in range(len(stats)):
        if stats[index].refusal:
            continue
        pace = paces[rows[index]]
        owed_us = pace.rested_at_us - max(times_us[index], pace.last_us)
        if owed_us > (limits.burst - 1) * limits.swing_us:
            stats[index].refusal = REASON_TOO_FAST
        else:
            _count(pace, times_us[index], limits)
            streaks[index] = pace.streak - 1


@compiled
def _count_all(paces: Paces, rows: Ints, times_us: Ints, limits: Limits) -> None:
    for index in range(len(rows)):
        _count(paces[rows[index]], times_us[index], limits)


@inlined
def _count(pace: Record, time_us: int, limits: Limits) -> None:
    now_us = max(time_us, pace.last_us)
    pace.streak = pace.streak + 1 if now_us - pace.last_us <= limits.combo_gap_us else 1
    pace.rested_at_us = max(pace.rested_at_us, now_us) + limits.swing_us
    pace.last_us = now_us
