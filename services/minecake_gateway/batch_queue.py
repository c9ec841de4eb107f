"""Send one connection's swing batches to mining, in order. Those that waited share a request."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from prometheus_client import Histogram

from minecake.infra import subjects
from minecake.infra.bus import LATENCY_BUCKETS
from minecake.infra.outages import Unavailable
from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchRequest
from minecake.runtime.core import Runtime
from minecake.v1.mining_pb2 import BatchFailure, SwingBatch
from minecake.v1.stream_pb2 import BackendFrame
from minecake_gateway.frame_writer import FrameWriter

MAX_WAITING = 64
MAX_BYTES_A_REQUEST = 48 * 1024
"""This is about a thousand swings."""
ANSWER_SECONDS = 0.9
"""The time counts from a batch's arrival, and includes its wait behind others."""
_MIN_SECONDS_LEFT = 0.4
"""A batch with less left is not started: under load, it would be run and then given up on."""

_BATCH_SECONDS = Histogram(
    "minecake_batch_seconds", "From a batch's arrival to its results", buckets=LATENCY_BUCKETS
)


class QueuedBatch(NamedTuple):
    sequence: int
    content: bytes
    arrived: float


class BatchQueue:
    def __init__(self, runtime: Runtime, writer: FrameWriter, stream_id: str, server: str) -> None:
        self._runtime = runtime
        self._writer = writer
        self._stream_id = stream_id
        self._server = server
        self._pace = b""
        self._waiting: deque[QueuedBatch] = deque()
        self._runner: asyncio.Task[None] | None = None
        self._is_open = True

    def add(self, batch: SwingBatch) -> None:
        queued = QueuedBatch(
            batch.sequence, batch.SerializeToString(deterministic=True), time.monotonic()
        )
        if not self._is_open or len(self._waiting) >= MAX_WAITING:
            self._fail([queued], Unavailable("this stream is closing, or too many batches wait"))
            return
        self._waiting.append(queued)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())

    async def finish(self) -> None:
        """Take no more, and answer those already taken."""
        self._is_open = False
        if self._runner:
            await asyncio.wait([self._runner])

    async def _run_waiting(self) -> None:
        while self._waiting:
            batches = self._next_request()
            try:
                frames = await self._run(batches)
            except Exception as error:
                self._fail([*batches, *self._waiting], error)  # so that their resends run in order
                self._waiting.clear()
                return
            for batch, frame in zip(batches, frames, strict=True):
                self._writer.send(frame)
                _BATCH_SECONDS.observe(time.monotonic() - batch.arrived)

    def _next_request(self) -> list[QueuedBatch]:
        batches = [self._waiting.popleft()]
        room = MAX_BYTES_A_REQUEST - len(batches[0].content)
        while self._waiting and (room := room - len(self._waiting[0].content)) >= 0:
            batches.append(self._waiting.popleft())
        return batches

    async def _run(self, batches: Sequence[QueuedBatch]) -> Sequence[bytes]:
        seconds = batches[0].arrived + ANSWER_SECONDS - time.monotonic()
        if seconds < _MIN_SECONDS_LEFT:
            raise Unavailable("a batch waited too long behind others")
        request = BatchRequest(
            stream_id=self._stream_id,
            server=self._server,
            batches=[batch.content for batch in batches],
            pace=self._pace,
        )
        answer = BatchAnswer.FromString(
            await self._runtime.bus.request(subjects.BATCHES, request.SerializeToString(), seconds)
        )
        self._pace = answer.pace
        return answer.frames

    def _fail(self, batches: Sequence[QueuedBatch], error: Exception) -> None:
        """Report that their outcome is unknown. A final refusal would have come from mining."""
        refusal = self._runtime.explain(subjects.BATCHES, error)
        for batch in batches:
            failure = BatchFailure(sequence=batch.sequence, refusal=refusal)
            self._writer.send(BackendFrame(failure=failure))
