"""Runs a batch: judge, claim, draw, store the gains, and only then acknowledge.

The claim script remembers what the batch ran with. A resend finds that, works out the same gains
and stores them again, so a replica may die at any line here.
"""

import asyncio

import numpy as np
from prometheus_client import Counter

from minecake.gains import CLAIM_TO_GAINS_SECONDS
from minecake.game.settings import ToolsSettings
from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchInputs, BatchRequest
from minecake.refusal import Reason, Refused
from minecake.runtime import subjects
from minecake.runtime.core import Runtime
from minecake.terrain.store import Remember, SpaceClosed
from minecake.v1.stream_pb2 import BackendFrame
from minecake_mining.swings import reports, terms
from minecake_mining.swings.attempt import Attempt
from minecake_mining.swings.batch import MAX_AGE_MS, MAX_AHEAD_MS, Batch
from minecake_mining.swings.pace import pace
from minecake_mining.swings.reports import Mined
from minecake_mining.swings.roster import Roster
from minecake_mining.swings.spaces import Atlas
from minecake_mining.swings.verdicts import verdicts

# For as long as a resend can be accepted, with room for replicas' clocks to differ.
REMEMBER_SECONDS = (MAX_AGE_MS + MAX_AHEAD_MS) // 1000 + 15

_SWINGS = Counter("minecake_swings", "Swings, by whether they counted", ["outcome"])
_BLOCKS = Counter("minecake_blocks_broken", "Blocks claimed", ["space"])


class Miner:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._atlas = Atlas(runtime)
        self.roster = Roster(runtime.snapshots)

    async def run(self, content: bytes) -> bytes:
        request = BatchRequest.FromString(content)
        batch = Batch.read(request.stream_id, request.batch)
        try:
            answer = await self._run(request, batch)
        except SpaceClosed:
            self._atlas.forget()
            answer = await self._run(request, batch)
        return answer.SerializeToString()

    async def _run(self, request: BatchRequest, batch: Batch) -> BatchAnswer:
        runtime = self._runtime
        config = runtime.config.current
        rules = config[ToolsSettings].swings
        spaces = await self._atlas.current(config, batch)
        await self.roster.refresh()
        now_ms = runtime.clock.now_ms()
        batch.check_age(now_ms)
        runtime.gains.check_room()

        judged = self.roster.terms(config, batch.swings.session, now_ms)
        judged["verdict"] = verdicts(batch, spaces, judged, rules)
        sound = np.flatnonzero(judged["verdict"] == 0)
        paced = pace(request.pace, batch.swings.session[sound], batch.time_ms, rules)
        judged["verdict"][sound[~paced.allowed]] = Reason.REASON_TOO_FAST

        attempt = Attempt(batch, config, now_ms, judged, spaces)
        remember = Remember(batch.claim_id, attempt.inputs(), REMEMBER_SECONDS)
        async with asyncio.timeout(CLAIM_TO_GAINS_SECONDS):
            receipt = await runtime.mirror.claim(attempt.plan, now_ms, remember)
            if receipt.first_inputs is not None:
                inputs = BatchInputs.FromString(receipt.first_inputs)
                first = await self._first_attempt(batch, inputs)
                return BatchAnswer(frame=await self._pay(first.mined(receipt)), pace=request.pace)
            mined = attempt.mined(receipt)
            frame = await self._pay(mined)

        if mined.edit.version:
            streak = paced.streak[paced.allowed]
            outcome = reports.outcome(mined, request.server, streak, self.roster.name)
            await runtime.bus.publish(subjects.OUTCOMES, outcome.SerializeToString())
        _count(mined)
        return BatchAnswer(frame=frame, pace=paced.state)

    async def _first_attempt(self, batch: Batch, inputs: BatchInputs) -> Attempt:
        if inputs.digest != batch.digest:
            raise Refused(Reason.REASON_ID_REUSED, id=batch.claim_id)
        config = await self._runtime.config.version(inputs.config_version)
        spaces = await self._atlas.as_first_run(config, batch, list(inputs.epochs))
        return Attempt(batch, config, inputs.at_ms, terms.decompress(inputs.terms), spaces)

    async def _pay(self, mined: Mined) -> bytes:
        """Returns the acknowledgement."""
        if mined.edit.version:
            await self._runtime.bus.publish(subjects.EDITS, mined.edit.encode())
            await self._runtime.gains.add(reports.gains(mined))
        frame = BackendFrame()
        frame.results.SetInParent()
        reports.fill_results(frame.results, mined)
        return frame.SerializeToString()


def _count(mined: Mined) -> None:
    _SWINGS.labels("counted").inc(len(mined.counted))
    _SWINGS.labels("refused").inc(len(mined.terms) - len(mined.counted))
    for (space, _), count in mined.blocks_by_space.items():
        _BLOCKS.labels(space).inc(count)
