"""A crew's swings during a drill. It also resends batches, and swings again at its own holes."""

import asyncio
import random
import time
from collections import deque

import numpy as np

from minecake.base.refusal import Reason, RemoteRefusal
from minecake.v1.mining_pb2 import SwingBatch, SwingResults
from minecake.v1.stream_pb2 import BackendFrame
from minecake_tools.drill.notes import Notes
from minecake_tools.errors import ToolError
from minecake_tools.load.books import Books
from minecake_tools.load.crew import Crew

REGROWTH_SECONDS = 12
_TICK_SECONDS = 0.05
_REPEAT_CHANCE = 0.1


class Mining:
    def __init__(self, crew: Crew, books: Books, notes: Notes, dice: random.Random) -> None:
        self._crew = crew
        self._page = books.page_for(crew)
        self._notes = notes
        self._dice = dice
        self._recent: deque[tuple[SwingBatch, SwingResults]] = deque(maxlen=40)
        self._epochs_are_stale = False

    async def run(self, stop: asyncio.Event) -> None:
        """Returns once every batch has its answer."""
        self._crew.stream.listeners.append(self._hear)
        async with asyncio.TaskGroup() as group:
            while not stop.is_set():
                group.create_task(self._dig())
                if self._recent and self._dice.random() < _REPEAT_CHANCE:
                    group.create_task(self._resend(*self._dice.choice(self._recent)))
                    group.create_task(self._dig_again(*self._dice.choice(self._recent)))
                await asyncio.sleep(_TICK_SECONDS)
                if self._epochs_are_stale:
                    self._epochs_are_stale = False
                    await self._crew.refresh_epochs()
        self._crew.stream.listeners.remove(self._hear)

    async def _dig(self) -> None:
        begun, batch = time.monotonic(), self._crew.next_batch()
        results = await self._swing_anew(batch)
        if results and np.array(results.broken)[self._crew.host < 0].all():  # a mine may be empty
            self._recent.append((batch, results))
            self._notes.succeeded("swings", begun)
            await self._crew.report_positions(batch)

    async def _resend(self, batch: SwingBatch, first: SwingResults) -> None:
        if again := await self._swing(batch):
            self._notes.taken_twice += again != first

    async def _dig_again(self, earlier: SwingBatch, first: SwingResults) -> None:
        """In the same epoch, so nothing may break: either the holes are there, or it has ended."""
        stream, batch = self._crew.stream, SwingBatch()
        batch.CopyFrom(earlier)
        batch.MergeFrom(stream.batch([]))
        results = await self._swing_anew(batch)
        if results and stream.now_ms() < earlier.time_ms + (REGROWTH_SECONDS - 1) * 1000:
            self._notes.taken_twice += sum(
                now for now, then in zip(results.broken, first.broken, strict=True) if then
            )

    async def _swing_anew(self, batch: SwingBatch) -> SwingResults | None:
        if results := await self._swing(batch):
            self._page.add(results)
        else:
            stream_id = self._crew.stream.stream_id
            self._notes.in_doubt.append(f"{stream_id}:{batch.sequence}:{batch.time_ms}")
        return results

    async def _swing(self, batch: SwingBatch) -> SwingResults | None:
        try:
            results = await self._crew.stream.swing(batch)
        except RemoteRefusal as error:
            self._note_refusal(error.refusal.reason, Reason.REASON_BATCH_EXPIRED)
            return None
        except ToolError:
            self._notes.problems["a batch was never answered"] += 1
            return None
        for refused in results.refused:
            in_mines = (self._crew.host[list(refused.swings)] >= 0).all()
            is_closed = in_mines and refused.refusal.reason == Reason.REASON_UNKNOWN_WORLD
            usual = Reason.REASON_UNKNOWN_WORLD if is_closed else Reason.REASON_STALE_EPOCH
            self._note_refusal(refused.refusal.reason, usual)
        return results

    def _note_refusal(self, reason: Reason, after_lost_holes: Reason) -> None:
        if reason == after_lost_holes:
            self._epochs_are_stale = True
        else:
            self._notes.problems[f"swings were refused: {Reason.Name(reason)}"] += 1

    def _hear(self, frame: BackendFrame) -> None:
        if frame.HasField("cues"):
            self._notes.succeeded("cues")
