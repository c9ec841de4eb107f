"""The load is open-loop: each request starts when it is due, and its latency counts from then."""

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
from minecake.v1.cue_pb2 import BreakCues
from minecake.v1.mining_pb2 import SwingBatch
from minecake.v1.screen_pb2 import Placeholders
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import ReadChunksRequest, WantedChunk
from minecake_tools.errors import ToolError
from minecake_tools.load.balances import ExpectedBalances
from minecake_tools.load.bots import Bots

TICKS_A_SECOND = 20
TICKS_A_POSITION = 5
COMMANDS_A_SECOND = 10
READS_A_SECOND = 10
_COMMANDS = ("/balance", "/pay {payee} 1", "/rang", "/sell", "/craft", "/autosell on")
_ORDINARY_REFUSALS = (
    Reason.REASON_NOT_ENOUGH,
    Reason.REASON_NOTHING_TO_SELL,
    Reason.REASON_SELF_PAYMENT,
)


Act = Callable[[float], Coroutine[None, None, None]]
"""An act is given the time at which it was due."""


@dataclass
class Window:
    """A window counts what was due between two instants. Refusals count outside it too."""

    start: float
    end: float
    swings: int = 0
    blocks: int = 0
    columns: int = 0
    cues_due: int = 0
    cues_received: int = 0
    refused: int = 0
    overtaken: int = 0
    """These swings hit a mine that had just been refilled."""
    failed_calls: int = 0
    last_answer: float = 0
    latencies: dict[str, list[float]] = field(
        default_factory=lambda: {"ack": [], "cue": [], "command": [], "read": [], "screen": []}
    )

    def record(self, what: str, due: float) -> bool:
        """Record a latency if it was due in the window, and say whether it was."""
        if inside := self.start <= due < self.end:
            self.latencies[what].append(time.perf_counter() - due)
        return inside


async def on_schedule(first: float, end: float, rate: float, act: Act) -> None:
    async with asyncio.TaskGroup() as group:
        for count in itertools.count():
            if (due := first + count / rate) >= end:
                return
            # Timers may fire a millisecond early, which would flatter the latency.
            while (wait := due - time.perf_counter()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(max(wait, 0.001))
            group.create_task(act(due))


class SwingTraffic:
    def __init__(self, bots: Bots, expected: ExpectedBalances, window: Window) -> None:
        self._bots = bots
        self._totals = expected.track_mining(bots)
        self._window = window
        self._index_of = {session: index for index, session in enumerate(bots.sessions)}
        self._recent: deque[tuple[float, SwingBatch]] = deque(maxlen=10 * TICKS_A_SECOND)
        self._ticks = itertools.count()
        self._first_players_blocks = 0
        self._unshown: deque[tuple[float, int]] = deque()
        """Each is when the first player's total of blocks was acknowledged, and that total."""
        bots.stream.listeners.append(self._on_frame)
        bots.stream.skips_changes = True

    async def tick(self, due: float) -> None:
        window = self._window
        batch = self._bots.next_batch()
        batch.time_ms -= round((time.perf_counter() - due) * 1000)
        self._recent.appendleft((due, batch))
        try:
            results = await self._bots.stream.swing(batch)
        except (RemoteRefusal, ToolError):
            window.refused += len(batch.session)
            return
        refused = sum(len(group.swings) for group in results.refused)
        overtaken = sum(
            int((self._bots.mine_owner[list(group.swings)] >= 0).sum())
            for group in results.refused
            if group.refusal.reason == Reason.REASON_STALE_EPOCH
        )
        window.refused += refused - overtaken
        window.overtaken += overtaken
        if window.record("ack", due):
            broken = np.array(results.broken)
            window.last_answer = time.perf_counter()
            window.swings += len(broken) - refused
            window.blocks += int(broken.sum())
            window.cues_due += int(np.count_nonzero(broken))
        self._totals.add(results)
        if results.broken[0]:
            self._first_players_blocks += results.broken[0]
            self._unshown.append((time.perf_counter(), self._first_players_blocks))
        if next(self._ticks) % TICKS_A_POSITION == 0:
            await self._bots.report_positions(batch)

    def _on_frame(self, frame: BackendFrame) -> None:
        match frame.WhichOneof("frame"):
            case "cues":
                self._on_cues(frame.cues)
            case "screens":
                first = self._bots.sessions[0]
                for screen in frame.screens.screens:
                    if screen.session == first and screen.HasField("placeholders"):
                        self._on_placeholders(screen.placeholders)

    def _on_placeholders(self, placeholders: Placeholders) -> None:
        shown = placeholders.values[list(placeholders.names).index("blocks")].replace(" ", "")
        while shown.isdigit() and self._unshown and self._unshown[0][1] <= int(shown):
            self._window.record("screen", self._unshown.popleft()[0])

    def _on_cues(self, cues: BreakCues) -> None:
        if (index := self._index_of.get(cues.session[0])) is None:
            return
        x, y, z = cues.x[0], cues.y[0], cues.z[0]
        for due, batch in self._recent:
            if batch.z[index] == z and batch.x[index] == x and batch.y[index] == y:
                if self._window.record("cue", due):
                    self._window.cues_received += len(cues.session)
                return


class CommandsAndReads:
    """Random players run slash commands and read terrain."""

    def __init__(
        self, bot_groups: Sequence[Bots], expected: ExpectedBalances, window: Window, seed: int
    ) -> None:
        self._bot_groups = bot_groups
        self._expected = expected
        self._window = window
        self._rng = random.Random(seed)

    async def command(self, due: float) -> None:
        bots = self._rng.choice(self._bot_groups)
        index = self._rng.randrange(len(bots.names))
        payer = bots.names[index]
        payee = self._rng.choice(self._rng.choice(self._bot_groups).names)
        line = self._rng.choice(_COMMANDS).format(payee=payee)
        try:
            await bots.stream.api.call(RunCommandRequest(session=bots.sessions[index], line=line))
            if line.startswith("/pay"):
                self._expected.pay(payer, payee, MILLI)
        except RemoteRefusal as error:
            if error.refusal.reason not in _ORDINARY_REFUSALS:
                self._window.failed_calls += 1
        except ToolError:
            self._window.failed_calls += 1
        self._window.record("command", due)

    async def read(self, due: float) -> None:
        bots = self._rng.choice(self._bot_groups)
        x, z = self._rng.choice(bots.chunks())
        space = self._rng.choice(bots.open_worlds()).id
        try:
            await bots.stream.api.call(
                ReadChunksRequest(space=space, chunks=[WantedChunk(x=x, z=z)])
            )
        except (RemoteRefusal, ToolError):
            self._window.failed_calls += 1
        self._window.columns += self._window.record("read", due)
