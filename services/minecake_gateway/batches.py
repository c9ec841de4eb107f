"""Takes one connection's swing batches to mining, in order."""

import asyncio
import time
from collections import deque

from prometheus_client import Histogram

from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchRequest
from minecake.runtime import subjects
from minecake.runtime.bus import LATENCY_BUCKETS
from minecake.runtime.core import Runtime
from minecake.runtime.outages import Unavailable
from minecake.v1.mining_pb2 import BatchFailure, SwingBatch
from minecake.v1.refusal_pb2 import Reason
from minecake.v1.stream_pb2 import BackendFrame
from minecake_gateway.wire import Wire

MAX_WAITING = 64
ANSWER_SECONDS = 0.9
"""From a batch's arrival, its wait behind others included."""
_LEAST_SECONDS = 0.4
"""A batch with less left is not started: under load, it would be run and then given up on."""

_ANSWERED = Histogram(
    "minecake_batch_seconds", "From a batch's arrival to its results", buckets=LATENCY_BUCKETS
)


class Batches:
    def __init__(self, runtime: Runtime, wire: Wire, stream_id: str, server: str) -> None:
        self._runtime = runtime
        self._wire = wire
        self._stream_id = stream_id
        self._server = server
        self._pace = b""
        self._waiting: deque[tuple[SwingBatch, float]] = deque()
        self._runner: asyncio.Task[None] | None = None
        self._is_open = True

    def add(self, batch: SwingBatch) -> None:
        if not self._is_open or len(self._waiting) >= MAX_WAITING:
            self._fail(batch, Unavailable("this stream is closing, or too many batches wait"))
            return
        self._waiting.append((batch, time.monotonic()))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())

    async def finish(self) -> None:
        """Take no more, and answer those already taken."""
        self._is_open = False
        if self._runner:
            await asyncio.wait([self._runner])

    async def _run_waiting(self) -> None:
        while self._waiting:
            batch, arrived = self._waiting.popleft()
            try:
                self._wire.send(await self._run(batch, arrived + ANSWER_SECONDS - time.monotonic()))
            except Exception as error:
                is_unknown = self._fail(batch, error)
                while is_unknown and self._waiting:  # so that their resends run in order
                    self._fail(self._waiting.popleft()[0], Unavailable("an earlier batch failed"))
            else:
                _ANSWERED.observe(time.monotonic() - arrived)

    async def _run(self, batch: SwingBatch, seconds: float) -> bytes:
        if seconds < _LEAST_SECONDS:
            raise Unavailable("a batch waited too long behind others")
        request = BatchRequest(
            stream_id=self._stream_id,
            server=self._server,
            batch=batch.SerializeToString(deterministic=True),
            pace=self._pace,
        )
        answer = BatchAnswer.FromString(
            await self._runtime.bus.request(subjects.BATCHES, request.SerializeToString(), seconds)
        )
        self._pace = answer.pace
        return answer.frame

    def _fail(self, batch: SwingBatch, error: Exception) -> bool:
        """Whether the batch is to be resent."""
        refusal = self._runtime.explain(subjects.BATCHES, error)
        self._wire.send(
            BackendFrame(failure=BatchFailure(sequence=batch.sequence, refusal=refusal))
        )
        return refusal.reason == Reason.REASON_UNAVAILABLE
