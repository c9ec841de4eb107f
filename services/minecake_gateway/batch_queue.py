"""One connection's swing batches wait here for the next tick, and go to mining in order."""

import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from prometheus_client import Histogram

from minecake.infra.bus import LATENCY_BUCKETS
from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchRequest
from minecake.v1.mining_pb2 import BatchFailure, SwingBatch
from minecake.v1.refusal_pb2 import Refusal
from minecake.v1.stream_pb2 import BackendFrame
from minecake_gateway.frame_writer import FrameWriter

MAX_WAITING = 64
MAX_BYTES_A_TICK = 48 * 1024
"""This is about a thousand swings."""

_BATCH_SECONDS = Histogram(
    "minecake_batch_seconds", "From a batch's arrival to its results", buckets=LATENCY_BUCKETS
)


class QueuedBatch(NamedTuple):
    sequence: int
    content: bytes
    arrived: float


class BatchQueue:
    def __init__(self, writer: FrameWriter, stream_id: str, server: str) -> None:
        self.waiting: deque[QueuedBatch] = deque()
        self.running: list[QueuedBatch] = []
        self.last_arrival = 0.0
        self.is_open = True
        self._writer = writer
        self._stream_id = stream_id
        self._server = server
        self._pace = b""

    def add(self, batch: SwingBatch) -> bool:
        """Queue a batch, unless the stream is closing or too many wait."""
        if not self.is_open or len(self.waiting) >= MAX_WAITING:
            return False
        self.last_arrival = time.monotonic()
        content = batch.SerializeToString(deterministic=True)
        self.waiting.append(QueuedBatch(batch.sequence, content, self.last_arrival))
        self._writer.expect_results()
        return True

    def start(self) -> int:
        """Take the batches of the next request, and return their size in bytes."""
        self.running = [self.waiting.popleft()]
        size = len(self.running[0].content)
        while self.waiting and size + len(self.waiting[0].content) <= MAX_BYTES_A_TICK:
            self.running.append(self.waiting.popleft())
            size += len(self.running[-1].content)
        return size

    def fill(self, request: BatchRequest) -> None:
        request.stream_id = self._stream_id
        request.server = self._server
        request.batches.extend([batch.content for batch in self.running])
        request.pace = self._pace

    def finish(self, answer: BatchAnswer) -> None:
        if answer.HasField("unknown"):
            self.fail_all(answer.unknown)
            return
        self._pace = answer.pace
        self._writer.send_results(answer.frames)
        for batch in self.running:
            _BATCH_SECONDS.observe(time.monotonic() - batch.arrived)
        self.running = []

    def fail_all(self, unknown: Refusal) -> None:
        """Fail the waiting batches too, so that all their resends run in order."""
        self.fail([batch.sequence for batch in (*self.running, *self.waiting)], unknown)
        self.running = []
        self.waiting.clear()

    def fail(self, sequences: Sequence[int], unknown: Refusal) -> None:
        """Report that their outcome is unknown. A final refusal would have come from mining."""
        failures = (BatchFailure(sequence=sequence, refusal=unknown) for sequence in sequences)
        self._writer.send_results([BackendFrame(failure=f).SerializeToString() for f in failures])
