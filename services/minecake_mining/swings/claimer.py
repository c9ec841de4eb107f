"""Validate batches and claim their blocks, one bundle at a time.

The batches that arrive while a claim is under way make the next bundle. Much of the cost is for
each claim, whatever its size, so a replica that falls behind gets cheaper until it has caught up,
and one that keeps up makes nobody wait.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from prometheus_client import Histogram

from minecake.base.columns import Ints
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.settings import SwingRules, ToolsSettings
from minecake.config.model import Config
from minecake.infra import subjects
from minecake.infra.gains import CLAIM_TO_GAINS_SECONDS
from minecake.runtime.core import Runtime
from minecake.terrain.claims import Repeat
from minecake.terrain.space import Space
from minecake.terrain.store import Claimant, SpaceClosed
from minecake_mining.swings.attempt import Attempt
from minecake_mining.swings.batch import MAX_AGE_MS, MAX_AHEAD_MS, Batch, Bundle
from minecake_mining.swings.reports import MinedBatch
from minecake_mining.swings.session_cache import SessionCache
from minecake_mining.swings.space_cache import SpaceCache
from minecake_mining.swings.speed_limit import check_speed
from minecake_mining.swings.stats import MiningStats
from minecake_mining.swings.validation import refusal_reasons

# For as long as a resend can be accepted, with room for replicas' clocks to differ.
REMEMBER_SECONDS = (MAX_AGE_MS + MAX_AHEAD_MS) // 1000 + 15
ENOUGH_SWINGS = 1500
ENOUGH_BATCHES = 64
"""A bundle that has this many swings or batches takes no more."""
_MAX_EPOCH_RETRIES = 3
"""Each time that one of a bundle's spaces moves to a new epoch, it is worked out again."""

_BUNDLES = Histogram("minecake_bundle_batches", "Batches in a claim", buckets=(1, 2, 4, 8, 16))


@dataclass(eq=False)
class ConnectionState:
    """Each batch of a connection hands its players' speed limit state on to the next."""

    pace: bytes


@dataclass(frozen=True)
class ClaimedBatch:
    mined: MinedBatch
    streak: Ints
    """It has an entry for each swing that counted."""


@dataclass(frozen=True, eq=False)
class PendingBatch:
    batch: Batch
    connection: ConnectionState
    answer: asyncio.Future[tuple[ClaimedBatch | Repeat, float]] = field(
        default_factory=asyncio.Future
    )
    """The result comes with the event loop's time by which the gains must be stored."""


class Claimer:
    def __init__(self, runtime: Runtime, spaces: SpaceCache, sessions: SessionCache) -> None:
        self._runtime = runtime
        self._spaces = spaces
        self._sessions = sessions
        self._waiting: deque[Sequence[PendingBatch]] = deque()
        self._runner: asyncio.Task[None] | None = None

    def add(self, batches: Sequence[PendingBatch]) -> None:
        """Queue batches. They run in this order, and an outage fails all those that are left."""
        self._waiting.append(batches)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())

    async def _run_waiting(self) -> None:
        while self._waiting:
            batches: list[PendingBatch] = []
            while self._waiting and not _is_full(batches):
                batches += self._waiting.popleft()
            try:
                for _ in range(_MAX_EPOCH_RETRIES):
                    with contextlib.suppress(SpaceClosed):
                        await self._run(batches)
                        break
                    self._spaces.clear()
                else:
                    await self._run(batches)
            except Exception as error:
                for pending in _unanswered(batches):
                    pending.answer.set_exception(error)

    async def _run(self, batches: Sequence[PendingBatch]) -> None:
        """Claim these batches at once, or one by one if any is a resend."""
        are_distinct = len({pending.batch.claim_id for pending in batches}) == len(batches)
        if are_distinct:
            await self._claim(batches)
        for pending in _unanswered(batches):
            await self._claim([pending])

    async def _claim(self, batches: Sequence[PendingBatch]) -> None:
        runtime = self._runtime
        config = runtime.config.current
        spaces = await self._admit(config, batches)
        await self._sessions.refresh()
        runtime.gains.check_room()
        if not (batches := _unanswered(batches)):
            return

        bundle = Bundle([pending.batch for pending in batches])
        now_ms = runtime.clock.now_ms()
        rules = config[ToolsSettings].swings
        stats = self._sessions.stats(config, bundle.swings.session, now_ms)
        stats["refusal"] = refusal_reasons(bundle, spaces, stats, rules)
        streaks, paces = _limit_speed(batches, bundle, stats, rules)
        attempt = Attempt(bundle, config, now_ms, stats, spaces)
        claimants = [
            Claimant(batch.claim_id, inputs, REMEMBER_SECONDS)
            for batch, inputs in zip(bundle.batches, attempt.inputs(), strict=True)
        ]

        deadline = asyncio.get_running_loop().time() + CLAIM_TO_GAINS_SECONDS
        async with asyncio.timeout_at(deadline):
            receipt = await runtime.mirror.claim(attempt.plan, now_ms, *claimants)
        if isinstance(receipt, Repeat):
            if len(batches) == 1 and _unanswered(batches):
                batches[0].answer.set_result((receipt, deadline))
            return
        mined_batches, edit = attempt.mined(receipt)
        if edit.version:
            await runtime.bus.publish(subjects.EDITS, edit.encode())
        _BUNDLES.observe(len(batches))
        for pending, mined, streak, after in zip(
            batches, mined_batches, streaks, paces, strict=True
        ):
            pending.connection.pace = after
            if not pending.answer.done():
                pending.answer.set_result((ClaimedBatch(mined, streak), deadline))

    async def _admit(self, config: Config, batches: Sequence[PendingBatch]) -> list[Space]:
        """Refuse the batches that may not run, and return the spaces of the others."""
        spaces: dict[str, Space] = {}
        for pending in _unanswered(batches):
            try:
                batch_spaces = await self._spaces.current(config, pending.batch)
                pending.batch.check_age(self._runtime.clock.now_ms())
                spaces |= {space.id: space for space in batch_spaces}
            except Refused as refused:
                if not pending.answer.done():
                    pending.answer.set_exception(refused)
        return [spaces[key] for key in sorted(spaces)]


def _limit_speed(
    batches: Sequence[PendingBatch], bundle: Bundle, stats: MiningStats, rules: SwingRules
) -> tuple[list[Ints], list[bytes]]:
    """Refuse what comes too fast. Return each batch's streaks, and the state that it leaves."""
    latest: dict[ConnectionState, bytes] = {}
    streaks = []
    paces = []
    for pending, rows in zip(batches, bundle.rows, strict=True):
        batch = pending.batch
        connection = pending.connection
        refusals = stats["refusal"][rows]
        valid = np.flatnonzero(refusals == 0)
        before = latest.get(connection, connection.pace)
        checked = check_speed(before, batch.swings.session[valid], batch.time_ms, rules)
        refusals[valid[~checked.allowed]] = Reason.REASON_TOO_FAST
        latest[connection] = checked.state
        streaks.append(checked.streak[checked.allowed])
        paces.append(checked.state)
    return streaks, paces


def _is_full(batches: Sequence[PendingBatch]) -> bool:
    swings = sum(len(pending.batch.swings) for pending in batches)
    return swings >= ENOUGH_SWINGS or len(batches) >= ENOUGH_BATCHES


def _unanswered(batches: Sequence[PendingBatch]) -> list[PendingBatch]:
    return [pending for pending in batches if not pending.answer.done()]
