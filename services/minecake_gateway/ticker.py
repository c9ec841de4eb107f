"""Send all connections' batches to mining together, a tick at a time.

A request costs every service about the same whatever its size. So a batch waits for the others that
are expected, as long as that leaves time for a prompt answer. A game server that is mining is
expected to send again one tick after it last did.
"""

import asyncio
import time
from collections import deque
from collections.abc import Sequence

from minecake.infra import subjects
from minecake.infra.outages import Unavailable
from minecake.internal.v1.swings_pb2 import BatchAnswer, BatchRequest
from minecake.runtime.core import Runtime
from minecake.v1.mining_pb2 import SwingBatch
from minecake.v1.refusal_pb2 import Refusal
from minecake_gateway.batch_queue import BatchQueue
from minecake_gateway.frame_writer import MINING_FOR_SECONDS

TICK_SECONDS = 0.05
PROMPT_SECONDS = 0.033
"""The wait is chosen so that nine batches in ten are answered within this time."""
CROWDED_WAIT_SECONDS, CROWDED_CONNECTIONS = 0.02, 10
"""However slow mining is, a batch may wait this long among this many connections, and less among
fewer. A shorter wait would make more requests, and mining slower still.
"""
_REQUESTS_REMEMBERED = 32
ENOUGH_BYTES = 96 * 1024
ENOUGH_BATCHES = 128
"""A request that has this many bytes or batches takes no other connection's."""
ANSWER_SECONDS = 0.9
"""The time counts from a batch's arrival, and includes its wait behind others."""
_MIN_SECONDS_LEFT = 0.4
"""A batch with less left is not started: under load, it would be run and then given up on."""


class Ticker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._mining: dict[BatchQueue, None] = {}
        """These queues have a batch, or had one a moment ago. The latest is last."""
        self._ready: dict[BatchQueue, None] = {}
        """These have batches waiting and none running, and are in the order that they got so."""
        self._requests: dict[BatchQueue, asyncio.Task[None]] = {}
        self._durations = deque[float](maxlen=_REQUESTS_REMEMBERED)
        self._longest_wait = PROMPT_SECONDS
        self._timer: asyncio.TimerHandle | None = None

    def add(self, queue: BatchQueue, batch: SwingBatch) -> None:
        if not queue.add(batch):
            error = Unavailable("this stream is closing, or too many batches wait")
            queue.fail([batch.sequence], self._unknown(error))
            return
        self._mining.pop(queue, None)
        self._mining[queue] = None
        self._schedule([queue])

    async def drain(self, queue: BatchQueue) -> None:
        """Take no more batches from a connection, and answer those already taken."""
        queue.is_open = False
        while queue.waiting or queue.running:
            if queue in self._ready:
                self._tick()
            if request := self._requests.get(queue):
                await asyncio.wait([request])
        self._mining.pop(queue, None)

    def _schedule(self, queues: Sequence[BatchQueue]) -> None:
        self._ready |= {queue: None for queue in queues if queue.waiting and not queue.running}
        if not self._ready:
            return
        deadline = next(iter(self._ready)).waiting[0].arrived + self._longest_wait
        awaited = next((queue for queue in self._mining if queue not in self._ready), None)
        is_worth_waiting = awaited and awaited.last_arrival + TICK_SECONDS < deadline
        if self._timer and not is_worth_waiting:
            self._timer.cancel()
            self._timer = None
        if self._timer is None:
            seconds = max(deadline - time.monotonic(), 0) if is_worth_waiting else 0
            self._timer = asyncio.get_running_loop().call_later(seconds, self._tick)

    def _note_duration(self, seconds: float) -> None:
        self._durations.append(seconds)
        spare = PROMPT_SECONDS - sorted(self._durations)[len(self._durations) * 9 // 10]
        crowding = min(len(self._mining) / CROWDED_CONNECTIONS, 1)
        self._longest_wait = max(spare, CROWDED_WAIT_SECONDS * crowding)

    def _tick(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        now = time.monotonic()
        self._mining = {q: None for q in self._mining if q.last_arrival > now - MINING_FOR_SECONDS}
        ready, self._ready = self._ready, {}
        together: list[BatchQueue] = []
        size = count = 0
        for queue in ready:
            if queue.waiting[0].arrived + ANSWER_SECONDS - now < _MIN_SECONDS_LEFT:
                queue.fail_all(self._unknown(Unavailable("a batch waited too long behind others")))
                continue
            together.append(queue)
            size += queue.start()
            count += len(queue.running)
            if size >= ENOUGH_BYTES or count >= ENOUGH_BATCHES:
                self._start(together)
                together = []
                size = count = 0
        if together:
            self._start(together)

    def _start(self, queues: Sequence[BatchQueue]) -> None:
        self._requests |= dict.fromkeys(queues, asyncio.create_task(self._run(queues)))

    async def _run(self, queues: Sequence[BatchQueue]) -> None:
        started = time.monotonic()
        request = BatchRequest()
        for queue in queues:
            queue.fill(request.streams.add())
        try:
            answers: Sequence[BatchAnswer] = (await self._ask(request, queues)).streams
            if not answers:  # a replica of the first release takes one connection at a time
                answers = await asyncio.gather(*(self._ask(one, queues) for one in request.streams))
        except Exception as error:
            answers = [BatchAnswer(unknown=self._unknown(error))] * len(queues)
        self._note_duration(time.monotonic() - started)
        for queue, answer in zip(queues, answers, strict=True):
            del self._requests[queue]
            queue.finish(answer)
        self._schedule(queues)

    async def _ask(self, request: BatchRequest, queues: Sequence[BatchQueue]) -> BatchAnswer:
        first_arrival = min(queue.running[0].arrived for queue in queues)
        seconds = first_arrival + ANSWER_SECONDS - time.monotonic()
        content = request.SerializeToString()
        return BatchAnswer.FromString(
            await self._runtime.bus.request(subjects.BATCHES, content, seconds)
        )

    def _unknown(self, error: Exception) -> Refusal:
        return self._runtime.explain(subjects.BATCHES, error)
