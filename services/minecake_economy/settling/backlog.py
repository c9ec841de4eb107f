"""The backlog is this replica's gapless copy of the gains buffer, from its first message on."""

import asyncio
import hashlib
import time

from google.protobuf.message import DecodeError

from minecake.infra.database import Connection
from minecake.infra.gains import Stored
from minecake.internal.v1.swings_pb2 import Gains
from minecake.runtime.core import Runtime
from minecake.terrain import epochs
from minecake_economy.settling import store
from minecake_economy.settling.pages import Page
from minecake_economy.settling.rules import AssetNumbers, Batch

MAX_BYTES = 128 * 1024 * 1024
"""While the backlog fits in this much memory, a player's call waits for no one else to be paid."""
_BYTES_A_BATCH = 128


class Backlog:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._lock = asyncio.Lock()
        self._pages: dict[int, Page] = {}  # by the sequence that each ends at
        self._ordinals: set[int] = set()
        self._caught_up_from = 0.0
        self.assets = AssetNumbers()
        self.last: Stored | None = None

    @property
    def pages(self) -> list[Page]:
        """A batch that was published twice is in only one of them."""
        return list(self._pages.values())

    async def catch_up(self) -> bool:
        """Read the new batches, and tell whether they all fitted.

        If they did not, settle what was read and call this again.
        """
        gains = self._runtime.gains
        asked_at = time.monotonic()
        async with self._lock:
            if self._caught_up_from > asked_at:
                return True  # another caller, who began later, has read all that this one needs
            began_at = time.monotonic()
            state = await gains.state()
            first = max(state.first_seq, 1)
            if self.last and (self.last.sequence < first or not await gains.still_holds(self.last)):
                self._drop_before(self.last.sequence + 1)
                self.last = None
            self._drop_before(first)
            start = self.last.sequence + 1 if self.last else first
            async for page in gains.read(start, state.last_seq):
                if self._size() >= MAX_BYTES:
                    return False
                if page:
                    async with self._runtime.database.connection() as connection:
                        await self._take(connection, page)
                    self.last = page[-1]
            self._caught_up_from = began_at
            return True

    def _drop_before(self, sequence: int) -> None:
        for end in [end for end in self._pages if end < sequence]:
            self._ordinals.difference_update(self._pages.pop(end).ordinals.tolist())

    def _size(self) -> int:
        return sum(page.lines.nbytes for page in self.pages) + len(self._ordinals) * _BYTES_A_BATCH

    async def _take(self, connection: Connection, page: list[Stored]) -> None:
        """Number a page's batches. Those from before a restore are left out, and so dropped."""
        await self._runtime.timeline.check(connection)
        readable: dict[Stored, Batch] = {}
        for stored in page:
            try:
                gains = Gains.FromString(stored.content)
                if not self._runtime.timeline.is_stale(gains):
                    readable[stored] = Batch.of(gains, self.assets)
            except (DecodeError, ValueError) as error:
                await self._park(connection, stored, f"not a batch of gains: {error}")
        # Before anyone is paid: JetStream may lose these gains, and Redis their holes, at once.
        await epochs.record_paid(connection, (v for b in readable.values() for v in b.versions))
        ordinals = await store.ordinals(connection, list(readable.values()))
        for stored, batch in readable.items():
            if batch.id not in ordinals:
                cause = f"batch {batch.id} came too late to tell whether it was already paid"
                await self._park(connection, stored, cause)
        numbered = ((ordinals[one.id], one) for one in readable.values() if one.id in ordinals)
        if new := {ordinal: one for ordinal, one in numbered if ordinal not in self._ordinals}:
            self._pages[page[-1].sequence] = Page.of(new)
            self._ordinals.update(new)

    async def _park(self, connection: Connection, stored: Stored, cause: str) -> None:
        key = hashlib.sha256(stored.content).hexdigest()
        await store.park(connection, key, cause, stored.content, self._runtime.clock.now_ms())
