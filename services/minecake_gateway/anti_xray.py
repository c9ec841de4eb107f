"""Send block changes to the subscribers that take the player's view of a space.

What a swing uncovers depends on the terrain around it, so these edits wait in line to be completed
from this process's mirror. With no such subscriber, the mirror stays empty and this costs nothing.
"""

import asyncio
from collections import deque
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from minecake.infra import outages
from minecake.runtime.core import Runtime
from minecake.terrain import visibility
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import chunk_key, chunk_of
from minecake.terrain.space import Epoch
from minecake_gateway.feed import Feed, send_changes

MAX_WAITING = 256

_CHUNK_AND_NEIGHBOURS = [0, *(chunk_key(x, z) - chunk_key(0, 0) for x, z in visibility.NEIGHBOURS)]


class AntiXray:
    def __init__(self, runtime: Runtime, feeds: Mapping[str, Feed]) -> None:
        self._runtime = runtime
        self._feeds = feeds
        self._epochs: dict[str, Epoch] = {}
        self._waiting: deque[Edit] = deque()
        self._runner: asyncio.Task[None] | None = None

    def add(self, edit: Edit) -> None:
        for index, key in enumerate(edit.spaces):
            feed = self._feeds.get(key[0])
            if feed and feed.player_viewers and (wanted := _visible_part(edit, index, feed)):
                self._waiting.append(replace(wanted, spaces=[key], space=wanted.space * 0))
        if len(self._waiting) > MAX_WAITING:
            self._drop_and_resync()
        if self._waiting and (self._runner is None or self._runner.done()):
            self._runner = asyncio.create_task(self._send_waiting())

    async def _send_waiting(self) -> None:
        try:
            while self._waiting:
                await self._send(self._waiting.popleft())
        except Exception as error:
            outages.report("uncovering", error)
            self._drop_and_resync()

    async def _send(self, edit: Edit) -> None:
        [(space, number)] = edit.spaces
        if space not in self._epochs or self._epochs[space].number < number:
            self._epochs[space] = await self._runtime.terrain.epoch(space)
        if (epoch := self._epochs[space]).number == number:
            cells = await self._runtime.mirror.cells_at(epoch, visibility.adjacent_positions(edit))
            send_changes(
                visibility.visible_changes(epoch, edit, cells), self._feeds, player_view=True
            )

    def _drop_and_resync(self) -> None:
        self._waiting.clear()
        for feed in self._feeds.values():
            feed.resync(excluded=feed.loaded.keys() - feed.player_viewers)


def _visible_part(edit: Edit, space: int, feed: Feed) -> Edit | None:
    """Return the part of an edit that is in or beside the chunks of a player's view."""
    chunks = chunk_of(edit.sections)
    loaded = [feed.loaded[writer] for writer in feed.player_viewers]
    near = [
        chunk
        for chunk in set(chunks[edit.space == space].tolist())
        if any(chunk + step in keys for keys in loaded for step in _CHUNK_AND_NEIGHBOURS)
    ]
    kept = (edit.space == space) & np.isin(chunks, near)
    return edit.only(kept.repeat(edit.counts)) if near else None
