"""A mirror is this process's copy of the terrain that it uses. It follows Redis's journal.

The terrain is the saved sections with the journal's edits on top. Blocks are read and written here,
and Redis only puts whole edits in order: a block costs it next to nothing. Any process with a
mirror can save the sections that changed, after which the journal is trimmed.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

import numpy as np
from prometheus_client import Counter

from minecake.base.columns import Bytes, Ints
from minecake.infra import throttle
from minecake.infra.keyspace import Unchanged
from minecake.terrain.claims import Claim, Receipt, Repeat
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import section_of
from minecake.terrain.sections import Sections
from minecake.terrain.space import Epoch
from minecake.terrain.store import MAX_SECTIONS_A_CALL, Cursor, Guessed, JournalPage, Terrain

_SAVED_AT_ONCE = 250
_MOST_HEARD = 64
_NOTHING = np.zeros(0, np.int64)

_CLAIM_TRIES = Counter("minecake_claim_tries", "Claims sent to Redis, first tries or not")


class Mirror:
    def __init__(self, terrain: Terrain) -> None:
        self.sections = Sections()
        """Read these only inside `holding`."""
        self._terrain = terrain
        self._lock = asyncio.Lock()
        self._cursor = Cursor()
        self._heard: dict[int, bytes] = {}  # by version
        self._saved_version = 0
        self._saved_at = time.monotonic()

    def hear(self, version: int, encoded_edit: bytes) -> None:
        """Take an edit from the bus, so that the next claim starts from it."""
        if self._cursor.version < version <= self._cursor.version + _MOST_HEARD:
            self._heard[version] = encoded_edit

    async def claim(
        self, prepare: Callable[[Sections], Claim], only_if: Unchanged | None = None
    ) -> Receipt | list[Repeat]:
        """Claim blocks in one round trip, unless Redis finds that the mirror was wrong about them.

        The claim is then prepared again, for as long as it takes, so set a time limit.
        """
        sections = self.sections
        async with self._lock:
            sections.evict(self._saved_version)
            while True:
                self._apply_heard()
                claim = prepare(sections)
                keys, cells = sections.guessed(claim.guessed)
                if claim.has_more_guesses or len(keys) > MAX_SECTIONS_A_CALL:
                    await self._catch_up(keys)
                    continue
                _CLAIM_TRIES.inc()
                guessed = Guessed(sections.names_of(keys), cells)
                outcome, page = await self._terrain.claim(claim, self._cursor, guessed, only_if)
                if page:
                    self._take(page, keys)
                if isinstance(outcome, Receipt) and outcome.version:
                    sections.apply(replace(claim.edit, version=outcome.version))
                    self._cursor = self._cursor._replace(version=outcome.version)
                if outcome:
                    return outcome

    @asynccontextmanager
    async def holding(self, keys: Ints) -> AsyncIterator[Sections]:
        """Load these sections as Redis had them at one instant of this call, and keep them so."""
        async with self._lock:
            self.sections.evict(self._saved_version)
            await self._catch_up(keys)
            yield self.sections

    async def cells_at(self, epoch: Epoch, positions: Ints) -> Bytes:
        keys = self.sections.keys([epoch.key], 0, np.unique(section_of(positions)))
        async with self.holding(keys) as sections:
            return sections.cells_at(epoch.key, positions)

    async def maintain(self, save_after_seconds: float) -> None:
        """Catch up, and save the changed sections if nobody has for that long. Call regularly."""
        async with self.holding(_NOTHING):
            is_saved = self._saved_version == self._cursor.version
        if is_saved:
            self._saved_at = time.monotonic()
        elif time.monotonic() - self._saved_at >= save_after_seconds:
            await self.save()

    async def save(self) -> None:
        async with self.holding(_NOTHING) as sections:
            reached = self._cursor
            changed = sections.changed_after(self._saved_version)
        async for piece in throttle.chunks(len(changed), _SAVED_AT_ONCE):
            keys = changed[piece]
            async with self.holding(keys) as sections:
                copied_at = self._cursor
                names = sections.names_of(keys)
                encoded = sections.encode(keys)
            if not await self._terrain.save(copied_at, names, encoded):
                return
        await self._terrain.trim(reached)

    async def _catch_up(self, keys: Ints) -> None:
        self._apply_heard()
        is_done = False
        while not is_done:
            missing = self.sections.not_loaded(keys)
            asked = missing[:MAX_SECTIONS_A_CALL]
            page = await self._terrain.follow(self._cursor, self.sections.names_of(asked))
            self._take(page, asked)
            is_done = page.is_last and not page.starts_again and len(asked) == len(missing)

    def _take(self, page: JournalPage, asked: Ints) -> None:
        if page.starts_again:
            self.sections.clear()
        for edit in page.edits:
            self.sections.apply(edit)
        if len(asked):
            self.sections.load(asked, page.sections)
        if page.saved != self._saved_version:
            self._saved_version = page.saved
            self._saved_at = time.monotonic()
        self._cursor = page.cursor

    def _apply_heard(self) -> None:
        while encoded := self._heard.get(version := self._cursor.version + 1):
            self.sections.apply(Edit.decode(encoded))
            self._cursor = self._cursor._replace(version=version)
        self._heard = {later: edit for later, edit in self._heard.items() if later > version}
