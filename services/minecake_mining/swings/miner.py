"""Runs a connection's batches: claim, store the gains, and only then acknowledge.

The claim script remembers what each batch ran with. A resend finds that, works out the same gains
and stores them again, so a replica may die at any line here.
"""

import asyncio

from minecake.base.refusal import Reason, Refused
from minecake.infra import subjects
from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchInputs, BatchRequest
from minecake.runtime.core import Runtime
from minecake.terrain.claims import Repeat
from minecake.text.refusals import refusal_message
from minecake.v1.mining_pb2 import BatchFailure, SwingBatch
from minecake.v1.stream_pb2 import BackendFrame
from minecake_mining.swings import metrics, reports, terms
from minecake_mining.swings.attempt import Attempt
from minecake_mining.swings.batch import Batch, Bundle
from minecake_mining.swings.claimer import Claimer, Lane, Ticket
from minecake_mining.swings.reports import Mined
from minecake_mining.swings.roster import Roster
from minecake_mining.swings.spaces import Atlas


class Miner:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._atlas = Atlas(runtime)
        self.roster = Roster(runtime.snapshots)
        self._claimer = Claimer(runtime, self._atlas, self.roster)

    async def run(self, content: bytes) -> bytes:
        request = BatchRequest.FromString(content)
        lane, frames = Lane(request.pace), [b""] * len(request.batches)
        tickets: dict[int, Ticket] = {}
        for index, message in enumerate(request.batches):
            try:
                tickets[index] = Ticket(Batch.read(request.stream_id, message), lane)
            except Refused as refused:
                frames[index] = self._failure(SwingBatch.FromString(message).sequence, refused)
        self._claimer.add(list(tickets.values()))
        answers = [self._answer(ticket, request.server) for ticket in tickets.values()]
        done = [await answers[0]] if len(answers) == 1 else await asyncio.gather(*answers)
        for index, frame in zip(tickets, done, strict=True):
            frames[index] = frame
        return BatchAnswer(frames=frames, pace=lane.pace).SerializeToString()

    async def _answer(self, ticket: Ticket, server: str) -> bytes:
        try:
            claimed, deadline = await ticket.answer
            async with asyncio.timeout_at(deadline):
                if isinstance(claimed, Repeat):
                    return await self._pay(await self._as_first_mined(ticket.batch, claimed))
                frame = await self._pay(claimed.mined)
        except Refused as refused:
            return self._failure(ticket.batch.sequence, refused)
        if claimed.mined.spaces_dug:
            outcome = reports.outcome(claimed.mined, server, claimed.streak, self.roster.name)
            await self._runtime.bus.publish(subjects.OUTCOMES, outcome.SerializeToString())
        metrics.count(claimed.mined)
        return frame

    async def _as_first_mined(self, batch: Batch, repeat: Repeat) -> Mined:
        inputs = BatchInputs.FromString(repeat.inputs)
        if inputs.digest != batch.digest:
            raise Refused(Reason.REASON_ID_REUSED, id=batch.claim_id)
        if repeat.edit:  # whoever claimed it may have died before telling the gateways
            await self._runtime.bus.publish(subjects.EDITS, repeat.edit.encode())
        config = await self._runtime.config.version(inputs.config_version)
        spaces = await self._atlas.as_first_run(config, inputs)
        judged = terms.decompress(config, inputs.terms, inputs.format or 1)
        attempt = Attempt(Bundle([batch]), config, inputs.at_ms, judged, spaces)
        [mined], _ = attempt.mined(repeat.receipt)
        return mined

    async def _pay(self, mined: Mined) -> bytes:
        """Returns the acknowledgement."""
        if mined.spaces_dug:
            await self._runtime.gains.add(reports.gains(mined))
        frame = BackendFrame()
        frame.results.SetInParent()
        reports.fill_results(frame.results, mined)
        return frame.SerializeToString()

    def _failure(self, sequence: int, refused: Refused) -> bytes:
        refusal = refusal_message(refused, self._runtime.config.current)
        failure = BatchFailure(sequence=sequence, refusal=refusal)
        return BackendFrame(failure=failure).SerializeToString()
