"""Judge batches and claim their blocks, one bundle at a time.

The batches that arrive while a claim is under way make the next bundle. Much of the cost is for
each claim, whatever its size, so a replica that falls behind gets cheaper until it has caught up.
"""

import asyncio
import contextlib
import secrets
from collections import deque
from collections.abc import Sequence

from prometheus_client import Histogram

from minecake.base.columns import pack, unpack
from minecake.base.refusal import Refused
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.infra import outages, subjects
from minecake.infra.gains import CLAIM_TO_GAINS_SECONDS
from minecake.infra.keyspace import Changed, Unchanged
from minecake.internal.v1.swings_pb2 import CountedSwings
from minecake.runtime.core import Runtime
from minecake.terrain.claims import Receipt, Repeat
from minecake.terrain.space import Space
from minecake.terrain.store import SpaceClosed
from minecake_mining.activity.saving import Activity
from minecake_mining.implausible.tally import Tally
from minecake_mining.swings import metrics
from minecake_mining.swings.attempt import Attempt
from minecake_mining.swings.batch import Bundle
from minecake_mining.swings.doubts import KINDS
from minecake_mining.swings.outcome import outcome_of
from minecake_mining.swings.payer import Payer, PendingBatch
from minecake_mining.swings.session_cache import SessionCache
from minecake_mining.swings.space_cache import SpaceCache
from minecake_mining.swings.speed_limit import SpeedLimit

MAX_SWINGS = 4000
MAX_BATCHES = 256
"""A bundle has at most this many, which Lua can unpack. A listed space counts as a swing."""
_MAX_EPOCH_RETRIES = 3
"""Each time that one of a bundle's spaces moves to a new epoch, it is worked out again."""

_BUNDLES = Histogram("minecake_bundle_batches", "Batches in a claim", buckets=(1, 2, 4, 8, 16))


class Claimer:
    def __init__(self, runtime: Runtime, sessions: SessionCache, implausible: Tally) -> None:
        self._runtime = runtime
        self._sessions = sessions
        self._implausible = implausible
        self._activity = Activity(runtime)
        self._spaces = SpaceCache(runtime)
        self._payer = Payer(runtime, self._spaces)
        self._speed_limit = SpeedLimit()
        self._replica = secrets.token_bytes(8)
        self._waiting: deque[Sequence[PendingBatch]] = deque()
        self._runner: asyncio.Task[None] | None = None

    def add(self, batches: Sequence[PendingBatch]) -> None:
        """Queue one connection's batches. They run in order, and an outage fails the rest."""
        self._waiting.append(batches)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())

    async def hear_counted_swings(self, content: bytes) -> None:
        counted = CountedSwings.FromString(content)
        if counted.replica != self._replica:
            rules = self._runtime.config.current[ToolsSettings].swings
            self._speed_limit.count(unpack(counted.holders), unpack(counted.times_us), rules)

    async def forget_the_rested(self) -> None:
        self._speed_limit.forget_the_rested(self._runtime.clock.now_ms())

    async def _run_waiting(self) -> None:
        while self._waiting:
            streams = [self._waiting.popleft()]
            size, count = _size_of(streams[0]), len(streams[0])
            while self._waiting:
                size += _size_of(self._waiting[0])
                count += len(self._waiting[0])
                if size > MAX_SWINGS or count > MAX_BATCHES:
                    break
                streams.append(self._waiting.popleft())
            await self._run_together(streams)

    async def _run_together(self, streams: Sequence[Sequence[PendingBatch]]) -> None:
        """Run several connections' batches. What one of them causes must not fail the others."""
        batches = [pending for stream in streams for pending in stream]
        try:
            for _ in range(_MAX_EPOCH_RETRIES):
                with contextlib.suppress(SpaceClosed):
                    return await self._run(batches)
                self._spaces.clear()
            await self._run(batches)
        except Exception as error:
            is_everyones = isinstance(error, outages.OUTAGES) and not isinstance(error, SpaceClosed)
            if len(streams) == 1 or is_everyones:
                for pending in _unclaimed(batches):
                    pending.fail(error)
            else:
                for stream in streams:
                    await self._run_together([stream])

    async def _run(self, batches: Sequence[PendingBatch]) -> None:
        """Claim until none is left. A resend is answered from its first claim, and drops out."""
        while True:
            config = self._runtime.config.current
            spaces = await self._admit(config, batches)
            first_copies: dict[str, PendingBatch] = {}
            for pending in _unclaimed(batches):
                first_copies.setdefault(pending.batch.claim_id, pending)
            if not first_copies:
                return
            await self._claim(config, spaces, list(first_copies.values()))

    async def _claim(
        self, config: Config, spaces: Sequence[Space], batches: Sequence[PendingBatch]
    ) -> None:
        runtime = self._runtime
        runtime.gains.check_room()
        bundle = Bundle([pending.batch for pending in batches])
        deadline = asyncio.get_running_loop().time() + CLAIM_TO_GAINS_SECONDS
        async with asyncio.timeout_at(deadline):
            try:
                attempt, claimed = await self._try(
                    config, spaces, bundle, self._sessions.is_current
                )
            except Changed:
                await self._sessions.refresh()
                attempt, claimed = await self._try(config, spaces, bundle, None)
        if not isinstance(claimed, Receipt):
            for repeat in claimed:
                self._payer.pay_again(batches[repeat.claimant], repeat, deadline)
            return

        mined = attempt.mined(claimed.version, claimed.claim.cells)
        holders, times_us = attempt.allowed
        self._speed_limit.count(holders, times_us, config[ToolsSettings].swings)
        counted = CountedSwings(
            replica=self._replica, holders=pack(holders), times_us=pack(times_us)
        )
        await runtime.bus.publish(subjects.COUNTED_SWINGS, counted.SerializeToString())
        if claimed.version:
            await runtime.bus.publish(subjects.EDITS, claimed.encoded_edit)
            is_old = any(pending.is_from_first_release for pending in batches)
            outcome = outcome_of(
                mined, attempt.streaks, self._sessions.name, for_first_release=is_old
            )
            await runtime.bus.publish(subjects.OUTCOMES, outcome.SerializeToString())
        self._payer.pay(batches, mined, deadline)
        _BUNDLES.observe(len(batches))
        metrics.count(mined)
        attempt.add_to(self._activity.minutes, claimed.claim.cells)
        for index in attempt.doubts.nonzero()[0].tolist():
            holder = int(mined.stats.rows["holder"][index])
            self._implausible.add(holder, KINDS[attempt.doubts[index] - 1])

    async def _try(
        self, config: Config, spaces: Sequence[Space], bundle: Bundle, only_if: Unchanged | None
    ) -> tuple[Attempt, Receipt | list[Repeat]]:
        now_ms = self._runtime.clock.now_ms()
        stats, players = self._sessions.read(config, bundle.swings["session"], now_ms)
        attempt = Attempt(bundle, config, now_ms, spaces, stats, players, self._speed_limit)
        return attempt, await self._runtime.mirror.claim(attempt.prepare, only_if)

    async def _admit(self, config: Config, batches: Sequence[PendingBatch]) -> list[Space]:
        """Refuse the batches that may not run, and return the spaces of the others."""
        spaces: dict[str, Space] = {}
        for pending in _unclaimed(batches):
            try:
                batch_spaces = await self._spaces.current(config, pending.batch)
                pending.batch.check_age(self._runtime.clock.now_ms())
                spaces |= batch_spaces
            except Refused as refused:
                pending.fail(refused)
        return [spaces[key] for key in sorted(spaces)]


def _size_of(batches: Sequence[PendingBatch]) -> int:
    return sum(max(one.batch.size, len(one.batch.spaces)) for one in batches)


def _unclaimed(batches: Sequence[PendingBatch]) -> list[PendingBatch]:
    return [pending for pending in batches if not (pending.is_claimed or pending.answer.done())]
