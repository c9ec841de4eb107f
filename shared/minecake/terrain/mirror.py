"""A mirror is this process's copy of the terrain that it uses. It follows Redis's journal.

The terrain is the saved sections with the journal's edits on top. Blocks are read and written here,
with numpy, and Redis only puts whole edits in order: a block costs it next to nothing. Any process
with a mirror can save the sections that changed, after which the journal is trimmed.
"""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from minecake.base.columns import Bytes, Ints
from minecake.infra import throttle
from minecake.terrain.claims import Plan, Receipt, Repeat
from minecake.terrain.geometry import cell_of, column_sections, section_of
from minecake.terrain.sections import Sections
from minecake.terrain.space import Epoch
from minecake.terrain.store import MAX_SECTIONS_A_CALL, Claimant, Cursor, Terrain

_SAVED_AT_ONCE = 400
_NOTHING = np.zeros(0, np.int64)


class Mirror:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._sections = Sections()
        self._lock = asyncio.Lock()
        self._cursor = Cursor()
        self._saved_version = 0
        self._saved_at = time.monotonic()

    async def claim(self, plan: Plan, at_ms: int, *claimants: Claimant) -> Receipt | Repeat:
        """Claim a plan's blocks, retrying while other replicas overtake it. Set a time limit."""
        requested = plan.requested
        receipt = None
        keys = self._sections.keys(requested.spaces, requested.space, requested.sections)
        async with self._lock:
            while receipt is None:
                await self._catch_up(keys)
                claim = plan.claim(self._sections.cells_under(keys, requested), at_ms)
                receipt = await self._terrain.claim(claim, self._cursor, claimants)
            if isinstance(receipt, Receipt) and receipt.version == self._cursor.version + 1:
                # Nothing came in between, so there is no need to read it back.
                self._sections.apply(replace(claim.edit, version=receipt.version))
                self._cursor = self._cursor._replace(version=receipt.version)
        return receipt

    async def read(
        self, epoch: Epoch, chunks: Sequence[tuple[int, int]]
    ) -> list[tuple[int, Bytes]]:
        """Read each chunk column's version and cells, all at one instant."""
        low, high = epoch.generation.min_y, epoch.generation.max_y
        columns = [
            self._sections.keys([epoch.key], 0, column_sections(x, z, low, high)) for x, z in chunks
        ]
        async with self._lock:
            await self._catch_up(np.unique(np.concatenate([_NOTHING, *columns])))
            found = [self._sections.versions_and_cells(keys) for keys in columns]
        return [(int(versions.max()), cells) for versions, cells in found]

    async def cells_at(self, epoch: Epoch, positions: Ints) -> Bytes:
        numbers, section = np.unique(section_of(positions), return_inverse=True)
        keys = self._sections.keys([epoch.key], 0, numbers)
        async with self._lock:
            await self._catch_up(keys)
            return self._sections.cells_at(keys, section, cell_of(positions))

    async def maintain(self, save_after_seconds: float) -> None:
        """Catch up, and save the changed sections if nobody has for that long. Call regularly."""
        async with self._lock:
            await self._catch_up(_NOTHING)
        if self._saved_version == self._cursor.version:
            self._saved_at = time.monotonic()
        elif time.monotonic() - self._saved_at >= save_after_seconds:
            await self.save()

    async def save(self) -> None:
        async with self._lock:
            await self._catch_up(_NOTHING)
            reached = self._cursor
            changed = self._sections.changed_after(self._saved_version)
        async for piece in throttle.chunks(len(changed), _SAVED_AT_ONCE):
            keys = changed[piece]
            async with self._lock:
                await self._catch_up(keys)
                copied_at = self._cursor
                names = self._sections.names_of(keys)
                encoded = self._sections.encode(keys)
            if not await self._terrain.save(copied_at, names, encoded):
                return
        await self._terrain.trim(reached)

    async def _catch_up(self, keys: Ints) -> None:
        """Bring these sections to what Redis had at some instant of this call."""
        sections = self._sections
        sections.evict(self._saved_version)
        is_done = False
        while not is_done:
            missing = sections.not_loaded(keys)
            asked = missing[:MAX_SECTIONS_A_CALL]
            page = await self._terrain.follow(self._cursor, sections.names_of(asked))
            if page.starts_again:
                sections.clear()
            for edit in page.edits:
                sections.apply(edit)
            sections.load(asked, page.sections)
            if page.saved != self._saved_version:
                self._saved_version = page.saved
                self._saved_at = time.monotonic()
            self._cursor = page.cursor
            is_done = page.is_last and not page.starts_again and len(asked) == len(missing)
