"""Store claimed batches' gains, and only then acknowledge them.

The claim script remembers what each batch ran with. A resend finds that, works out the same gains
and stores them again, so a replica may die at any line here.
"""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field

from minecake.base.refusal import Reason, Refused
from minecake.infra import subjects
from minecake.internal.v1.swings_pb2 import BatchInputs, Gains
from minecake.runtime.core import Runtime
from minecake.terrain.claims import Repeat
from minecake_mining.swings.attempt import MinedBundle, replay
from minecake_mining.swings.batch import Batch
from minecake_mining.swings.reports import Reports
from minecake_mining.swings.space_cache import SpaceCache


@dataclass(eq=False)
class PendingBatch:
    batch: Batch
    is_from_first_release: bool
    is_claimed: bool = False
    answer: asyncio.Future[bytes | Exception] = field(default_factory=asyncio.Future)
    """It gets a BackendFrame with the results, or else what went wrong."""

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_result(error)


class Payer:
    """Paying goes on in the background, so that the next claim need not wait for JetStream."""

    def __init__(self, runtime: Runtime, spaces: SpaceCache) -> None:
        self._runtime = runtime
        self._spaces = spaces
        self._paying: set[asyncio.Task[None]] = set()

    def pay(self, batches: Sequence[PendingBatch], mined: MinedBundle, deadline: float) -> None:
        self._start(batches, self._store(mined), deadline)

    def pay_again(self, pending: PendingBatch, repeat: Repeat, deadline: float) -> None:
        self._start([pending], self._replay(pending.batch, repeat), deadline)

    def _start(
        self, batches: Sequence[PendingBatch], paying: Awaitable[list[bytes]], deadline: float
    ) -> None:
        async def answer() -> None:
            try:
                async with asyncio.timeout_at(deadline):
                    frames = await paying
            except Exception as error:
                for pending in batches:
                    pending.fail(error)
            else:
                for pending, frame in zip(batches, frames, strict=True):
                    if not pending.answer.done():
                        pending.answer.set_result(frame)

        for pending in batches:
            pending.is_claimed = True
        self._paying.add(task := asyncio.create_task(answer()))
        task.add_done_callback(self._paying.discard)

    async def _replay(self, batch: Batch, repeat: Repeat) -> list[bytes]:
        inputs = BatchInputs.FromString(repeat.inputs)
        if inputs.digest != batch.digest:
            raise Refused(Reason.REASON_ID_REUSED, id=batch.claim_id)
        if repeat.encoded_edit:  # whoever claimed it may have died before telling the gateways
            await self._runtime.bus.publish(subjects.EDITS, repeat.encoded_edit)
        config = await self._runtime.config.version(inputs.config_version)
        spaces = await self._spaces.as_first_run(config, inputs)
        return await self._store(replay(batch, config, spaces, inputs, repeat))

    async def _store(self, mined: MinedBundle) -> list[bytes]:
        reports = Reports(mined)
        self._runtime.timeline.stamp(stamp := Gains())
        await self._runtime.gains.add_all(reports.gains(stamp))
        return reports.results()
