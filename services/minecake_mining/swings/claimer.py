"""Judges batches and claims their blocks, one bundle at a time.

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
from minecake.terrain.store import Remember, SpaceClosed
from minecake_mining.swings.attempt import Attempt
from minecake_mining.swings.batch import MAX_AGE_MS, MAX_AHEAD_MS, Batch, Bundle
from minecake_mining.swings.pace import pace
from minecake_mining.swings.reports import Mined
from minecake_mining.swings.roster import Roster
from minecake_mining.swings.spaces import Atlas
from minecake_mining.swings.terms import Terms
from minecake_mining.swings.verdicts import verdicts

# For as long as a resend can be accepted, with room for replicas' clocks to differ.
REMEMBER_SECONDS = (MAX_AGE_MS + MAX_AHEAD_MS) // 1000 + 15
ENOUGH_SWINGS, ENOUGH_BATCHES = 1500, 64
"""A bundle that has this many takes no more."""
_REFILLS_BORNE = 3
"""Each time that one of a bundle's spaces moves to a new epoch, it is worked out again."""

_BUNDLES = Histogram("minecake_bundle_batches", "Batches in a claim", buckets=(1, 2, 4, 8, 16))


@dataclass(eq=False)
class Lane:
    """One connection's pace, which each of its batches hands on to the next."""

    pace: bytes


@dataclass(frozen=True)
class Claimed:
    mined: Mined
    streak: Ints
    """For each swing that counted."""


@dataclass(frozen=True, eq=False)
class Ticket:
    batch: Batch
    lane: Lane
    answer: asyncio.Future[tuple[Claimed | Repeat, float]] = field(default_factory=asyncio.Future)
    """With the event loop's time by which the gains must be stored."""


class Claimer:
    def __init__(self, runtime: Runtime, atlas: Atlas, roster: Roster) -> None:
        self._runtime = runtime
        self._atlas = atlas
        self._roster = roster
        self._waiting: deque[Sequence[Ticket]] = deque()
        self._runner: asyncio.Task[None] | None = None

    def add(self, tickets: Sequence[Ticket]) -> None:
        """They run in this order, and an outage fails all those that are left."""
        self._waiting.append(tickets)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())

    async def _run_waiting(self) -> None:
        while self._waiting:
            tickets: list[Ticket] = []
            while self._waiting and not _is_enough(tickets):
                tickets += self._waiting.popleft()
            try:
                for _ in range(_REFILLS_BORNE):
                    with contextlib.suppress(SpaceClosed):
                        await self._run(tickets)
                        break
                    self._atlas.forget()
                else:
                    await self._run(tickets)
            except Exception as error:
                for ticket in _unanswered(tickets):
                    ticket.answer.set_exception(error)

    async def _run(self, tickets: Sequence[Ticket]) -> None:
        """Together, unless one of them is a resend."""
        are_distinct = len({ticket.batch.claim_id for ticket in tickets}) == len(tickets)
        if are_distinct:
            await self._claim(tickets)
        for ticket in _unanswered(tickets):
            await self._claim([ticket])

    async def _claim(self, tickets: Sequence[Ticket]) -> None:
        runtime, config = self._runtime, self._runtime.config.current
        spaces = await self._admit(config, tickets)
        await self._roster.refresh()
        runtime.gains.check_room()
        if not (tickets := _unanswered(tickets)):
            return

        bundle, now_ms = Bundle([ticket.batch for ticket in tickets]), runtime.clock.now_ms()
        rules = config[ToolsSettings].swings
        judged = self._roster.terms(config, bundle.swings.session, now_ms)
        judged["verdict"] = verdicts(bundle, spaces, judged, rules)
        streaks, paces = _limit_speed(tickets, bundle, judged, rules)
        attempt = Attempt(bundle, config, now_ms, judged, spaces)
        claimants = [
            Remember(batch.claim_id, inputs, REMEMBER_SECONDS)
            for batch, inputs in zip(bundle.batches, attempt.inputs(), strict=True)
        ]

        deadline = asyncio.get_running_loop().time() + CLAIM_TO_GAINS_SECONDS
        async with asyncio.timeout_at(deadline):
            receipt = await runtime.mirror.claim(attempt.plan, now_ms, *claimants)
        if isinstance(receipt, Repeat):
            if len(tickets) == 1 and _unanswered(tickets):
                tickets[0].answer.set_result((receipt, deadline))
            return
        each, edit = attempt.mined(receipt)
        if edit.version:
            await runtime.bus.publish(subjects.EDITS, edit.encode())
        _BUNDLES.observe(len(tickets))
        for ticket, mined, streak, after in zip(tickets, each, streaks, paces, strict=True):
            ticket.lane.pace = after
            if not ticket.answer.done():
                ticket.answer.set_result((Claimed(mined, streak), deadline))

    async def _admit(self, config: Config, tickets: Sequence[Ticket]) -> list[Space]:
        """Refuses the batches that may not run, and returns the spaces of the others."""
        spaces: dict[str, Space] = {}
        for ticket in _unanswered(tickets):
            try:
                own = await self._atlas.current(config, ticket.batch)
                ticket.batch.check_age(self._runtime.clock.now_ms())
                spaces |= {space.id: space for space in own}
            except Refused as refused:
                if not ticket.answer.done():
                    ticket.answer.set_exception(refused)
        return [spaces[key] for key in sorted(spaces)]


def _limit_speed(
    tickets: Sequence[Ticket], bundle: Bundle, judged: Terms, rules: SwingRules
) -> tuple[list[Ints], list[bytes]]:
    """Refuses what comes too fast. Returns each batch's streaks, and its lane's pace after it."""
    latest: dict[Lane, bytes] = {}
    streaks, paces = [], []
    for ticket, rows in zip(tickets, bundle.rows, strict=True):
        batch, lane = ticket.batch, ticket.lane
        verdict = judged["verdict"][rows]
        sound = np.flatnonzero(verdict == 0)
        before = latest.get(lane, lane.pace)
        paced = pace(before, batch.swings.session[sound], batch.time_ms, rules)
        verdict[sound[~paced.allowed]] = Reason.REASON_TOO_FAST
        latest[lane] = paced.state
        streaks.append(paced.streak[paced.allowed])
        paces.append(paced.state)
    return streaks, paces


def _is_enough(tickets: Sequence[Ticket]) -> bool:
    swings = sum(len(ticket.batch.swings) for ticket in tickets)
    return swings >= ENOUGH_SWINGS or len(tickets) >= ENOUGH_BATCHES


def _unanswered(tickets: Sequence[Ticket]) -> list[Ticket]:
    return [ticket for ticket in tickets if not ticket.answer.done()]
