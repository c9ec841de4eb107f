"""Open-loop load: each thing starts when it is due, and its latency counts from then."""

import asyncio
import itertools
import random
import time
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field

import numpy as np

from minecake.base.amounts import MILLI
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.v1.command_pb2 import RunCommandRequest
from minecake.v1.mining_pb2 import SwingBatch
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import ReadChunksRequest, WantedChunk
from minecake_tools.errors import ToolError
from minecake_tools.load.books import Books
from minecake_tools.load.crew import Crew

TICKS_A_SECOND = 20
TICKS_A_POSITION = 5
COMMANDS_A_SECOND = 10
READS_A_SECOND = 10
_COMMANDS = ("/balance", "/pay {payee} 1", "/rang", "/sell", "/craft", "/autosell on")
_PART_OF_THE_GAME = (
    Reason.REASON_NOT_ENOUGH,
    Reason.REASON_NOTHING_TO_SELL,
    Reason.REASON_SELF_PAYMENT,
)


@dataclass
class Window:
    """What was due between two instants. Refusals count outside it too."""

    start: float
    end: float
    swings: int = 0
    blocks: int = 0
    cues_due: int = 0
    cues_heard: int = 0
    refused: int = 0
    overtaken: int = 0
    """Swings in a mine that had just been refilled."""
    failed_calls: int = 0
    last_answer: float = 0
    latencies: dict[str, list[float]] = field(
        default_factory=lambda: {"ack": [], "cue": [], "command": [], "read": []}
    )

    def time(self, what: str, due: float) -> bool:
        """Whether this was due in the window."""
        if inside := self.start <= due < self.end:
            self.latencies[what].append(time.perf_counter() - due)
        return inside


async def on_schedule(
    first: float, end: float, rate: float, act: Callable[[float], Coroutine[None, None, None]]
) -> None:
    async with asyncio.TaskGroup() as group:
        for count in itertools.count():
            if (due := first + count / rate) >= end:
                return
            # Timers may fire a millisecond early, which would flatter the latency.
            while (wait := due - time.perf_counter()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(max(wait, 0.001))
            group.create_task(act(due))


class Swinging:
    def __init__(self, crew: Crew, books: Books, window: Window) -> None:
        self._crew = crew
        self._totals = books.page_for(crew)
        self._window = window
        self._index_of = {session: index for index, session in enumerate(crew.sessions)}
        self._recent: deque[tuple[float, SwingBatch]] = deque(maxlen=10 * TICKS_A_SECOND)
        self._ticks = itertools.count()
        crew.stream.listeners.append(self._hear)

    async def tick(self, due: float) -> None:
        window, batch = self._window, self._crew.next_batch()
        batch.time_ms -= round((time.perf_counter() - due) * 1000)
        self._recent.appendleft((due, batch))
        try:
            results = await self._crew.stream.swing(batch)
        except (RemoteRefusal, ToolError):
            window.refused += len(batch.session)
            return
        refused = sum(len(group.swings) for group in results.refused)
        overtaken = sum(
            int((self._crew.host[list(group.swings)] >= 0).sum())
            for group in results.refused
            if group.refusal.reason == Reason.REASON_STALE_EPOCH
        )
        window.refused += refused - overtaken
        window.overtaken += overtaken
        if window.time("ack", due):
            broken = np.array(results.broken)
            window.last_answer = time.perf_counter()
            window.swings += len(broken) - refused
            window.blocks += int(broken.sum())
            window.cues_due += int(np.count_nonzero(broken))
        self._totals.add(results)
        if next(self._ticks) % TICKS_A_POSITION == 0:
            await self._crew.report_positions(batch)

    def _hear(self, frame: BackendFrame) -> None:
        if not frame.HasField("cues"):
            return
        cues = frame.cues
        if (index := self._index_of.get(cues.session[0])) is None:
            return
        x, z = cues.x[0], cues.z[0]
        for due, batch in self._recent:
            if batch.x[index] == x and batch.z[index] == z:
                self._window.cues_heard += len(cues.session) * self._window.time("cue", due)
                return


class Trickle:
    """Slash commands and terrain reads from random players."""

    def __init__(self, crews: Sequence[Crew], books: Books, window: Window, seed: int) -> None:
        self._crews = crews
        self._books = books
        self._window = window
        self._dice = random.Random(seed)

    async def command(self, due: float) -> None:
        crew = self._dice.choice(self._crews)
        index = self._dice.randrange(len(crew.names))
        payer, payee = crew.names[index], self._dice.choice(self._dice.choice(self._crews).names)
        line = self._dice.choice(_COMMANDS).format(payee=payee)
        try:
            await crew.stream.api.call(RunCommandRequest(session=crew.sessions[index], line=line))
            if line.startswith("/pay"):
                self._books.pay(payer, payee, MILLI)
        except RemoteRefusal as error:
            self._window.failed_calls += error.refusal.reason not in _PART_OF_THE_GAME
        except ToolError:
            self._window.failed_calls += 1
        self._window.time("command", due)

    async def read(self, due: float) -> None:
        crew = self._dice.choice(self._crews)
        x, z = self._dice.choice(crew.chunks())
        space = self._dice.choice(crew.open_worlds()).id
        try:
            await crew.stream.api.call(
                ReadChunksRequest(space=space, chunks=[WantedChunk(x=x, z=z)])
            )
        except (RemoteRefusal, ToolError):
            self._window.failed_calls += 1
        self._window.time("read", due)
