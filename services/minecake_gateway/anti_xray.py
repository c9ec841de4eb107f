"""Send block changes to the subscribers that take the player's view of a space.

What a swing uncovers depends on the terrain around it, so these edits wait in line to be completed
from this process's mirror. With no such subscriber, the mirror stays empty and this costs nothing.
"""

import asyncio
from collections import deque
from collections.abc import Mapping

import numpy as np

from minecake.infra import outages
from minecake.runtime.core import Runtime
from minecake.terrain import visibility
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import chunk_key, chunk_of
from minecake.terrain.space import Epoch
from minecake_gateway.audience import NO_FEED, Audience
from minecake_gateway.changes import send_changes
from minecake_gateway.feed import Feed

MAX_WAITING = 256

_CHUNK_AND_NEIGHBOURS = [
    chunk_key(x, z) - chunk_key(0, 0) for x, z in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))
]


class AntiXray:
    def __init__(self, runtime: Runtime, feeds: Mapping[str, Feed], audience: Audience) -> None:
        self._runtime = runtime
        self._feeds = feeds
        self._audience = audience
        self._epochs: dict[str, Epoch] = {}
        self._waiting: deque[Edit] = deque()
        self._runner: asyncio.Task[None] | None = None

    def add(self, edit: Edit) -> None:
        if wanted := self._near_viewers(edit):
            self._waiting.append(wanted)
        if len(self._waiting) > MAX_WAITING:
            self._drop_and_resync()
        if self._waiting and (self._runner is None or self._runner.done()):
            self._runner = asyncio.create_task(self._send_waiting())

    def _near_viewers(self, edit: Edit) -> Edit | None:
        """Return the part of an edit that is in or beside the chunks of a player's view."""
        feeds = [self._feeds.get(space) for space, _ in edit.spaces]
        numbers = [feed.number + 1 if feed and feed.player_viewers else NO_FEED for feed in feeds]
        if not any(numbers):
            return None
        feed_of_section = np.array(numbers)[edit.space]
        is_near = np.zeros(len(edit.sections), np.bool_)
        for row in self._audience.rows:
            for step in _CHUNK_AND_NEIGHBOURS:
                chunks = chunk_of(edit.sections) + step
                is_near |= self._audience.masks(row, feed_of_section, chunks) > 0
        return (
            edit.only(is_near.repeat(edit.counts)).without_idle_spaces() if is_near.any() else None
        )

    async def _send_waiting(self) -> None:
        try:
            while self._waiting:
                await self._send(self._waiting.popleft())
        except Exception as error:
            outages.report("uncovering", error)
            self._drop_and_resync()

    async def _send(self, edit: Edit) -> None:
        epochs = [await self._epoch(*key) for key in edit.spaces]
        is_current = np.array(
            [one.key == key for one, key in zip(epochs, edit.spaces, strict=True)]
        )
        edit = edit.only(is_current[edit.space].repeat(edit.counts))
        mirror = self._runtime.mirror
        async with mirror.holding(visibility.keys_around(mirror.sections, edit)) as sections:
            visible = visibility.visible_changes(sections, epochs, edit)
        send_changes(visible, self._feeds, self._audience, player_view=True)

    async def _epoch(self, space: str, at_least: int) -> Epoch:
        if space not in self._epochs or self._epochs[space].number < at_least:
            self._epochs = {key: one for key, one in self._epochs.items() if key in self._feeds}
            self._epochs[space] = await self._runtime.terrain.epoch(space)
        return self._epochs[space]

    def _drop_and_resync(self) -> None:
        self._waiting.clear()
        for feed in self._feeds.values():
            feed.resync(excluded=feed.loaded.keys() - feed.player_viewers)
