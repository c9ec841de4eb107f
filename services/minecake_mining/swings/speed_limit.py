"""Track how fast each player swings, for the speed limit and the combo's streak.

A player is on one connection, whose batches run one after another. So this state travels with the
batches, through the gateway, and any replica can take the next one without reading anything.
"""

from dataclasses import dataclass

import numpy as np

from minecake.base.columns import Ints, Mask, pack, places_in_runs, run_lengths, run_starts, unpack
from minecake.catalogue.settings import SwingRules

_SESSION, _LAST_US, _RESTED_AT_US, _STREAK = range(4)


@dataclass(frozen=True)
class SpeedCheck:
    allowed: Mask
    streak: Ints
    """Each swing has the number of those that came before it without a pause."""
    state: bytes


def check_speed(state: bytes, sessions: Ints, time_ms: int, rules: SwingRules) -> SpeedCheck:
    """Each swing takes 1 / per-second of rest, and a player may owe up to `burst` of those."""
    swing_us = 1_000_000 // rules.per_second
    gap_us = rules.combo_gap_ms * 1000
    known = unpack(state).reshape(4, -1)
    order = sessions.argsort(kind="stable")
    starts = run_starts(sessions[order])
    firsts = np.flatnonzero(starts)
    counts = run_lengths(firsts, len(sessions))
    swinging = sessions[order[firsts]]

    players = np.zeros((4, len(swinging)), np.int64)
    idle = np.ones(known.shape[1], np.bool_)
    if len(idle):
        index = np.minimum(known[_SESSION].searchsorted(swinging), len(idle) - 1)
        found = known[_SESSION, index] == swinging
        players = np.where(found, known[:, index], 0)
        idle[index[found]] = False

    now_us = np.maximum(time_ms * 1000, players[_LAST_US])  # a resent batch is older than the last
    owed_us = np.maximum(players[_RESTED_AT_US] - now_us, 0)
    granted = np.minimum(np.maximum(rules.burst * swing_us - owed_us, 0) // swing_us, counts)
    streak = np.where(now_us - players[_LAST_US] <= gap_us, players[_STREAK], 0)

    nth = places_in_runs(starts)
    allowed = np.empty(len(sessions), np.bool_)
    streaks = np.empty(len(sessions), np.int64)
    allowed[order] = nth < granted.repeat(counts)
    streaks[order] = nth + streak.repeat(counts)

    players = np.array([swinging, now_us, now_us + owed_us + granted * swing_us, streak + granted])
    idle &= np.maximum(known[_RESTED_AT_US], known[_LAST_US] + gap_us) >= time_ms * 1000
    if idle.any():
        players = np.concatenate([players, known[:, idle]], axis=1)
        players = players[:, players[_SESSION].argsort()]
    return SpeedCheck(allowed, streaks, pack(players))
