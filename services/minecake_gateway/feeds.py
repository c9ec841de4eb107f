"""Subscriptions to terrain: a feed for each space that some connection has loaded."""

from minecake.game.spaces import active_world
from minecake.internal.v1.swings_pb2 import Located
from minecake.refusal import too_large
from minecake.runtime.core import Runtime
from minecake.terrain.geometry import check_chunk, chunk_key
from minecake.v1.stream_pb2 import Subscription
from minecake_gateway.feed import Feed
from minecake_gateway.wire import Wire

MAX_CHUNKS_A_FRAME = 4096
MAX_CHUNKS_A_CONNECTION = 200_000


class Feeds:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_space: dict[str, Feed] = {}

    async def subscribe(self, wire: Wire, subscription: Subscription) -> int:
        """Returns the space's epoch."""
        space = active_world(self._runtime.config.current, subscription.space).key
        chunks = _chunk_keys(subscription)
        if space not in self._by_space:
            epoch, version = await self._runtime.terrain.head(space)
            self._by_space.setdefault(space, Feed(space, epoch.number, version))
        feed = self._by_space[space]
        count = sum(len(other.loaded.get(wire, ())) for other in self._by_space.values())
        if count + len(chunks.difference(feed.loaded.get(wire, ()))) > MAX_CHUNKS_A_CONNECTION:
            raise too_large(f"a stream subscribes to at most {MAX_CHUNKS_A_CONNECTION} chunks")
        feed.loaded.setdefault(wire, set()).update(chunks)
        return feed.epoch

    def unsubscribe(self, wire: Wire, subscription: Subscription) -> None:
        chunks = _chunk_keys(subscription)
        if feed := self._by_space.get(subscription.space):
            feed.loaded.get(wire, set()).difference_update(chunks)

    def drop(self, wire: Wire) -> None:
        for feed in self._by_space.values():
            feed.loaded.pop(wire, None)

    async def on_changes(self, content: bytes) -> None:
        changes = Located.FromString(content)
        if feed := self._by_space.get(changes.space):
            feed.take_changes(changes)

    def send_cues(self, cues: Located, swingers: list[Wire]) -> None:
        for wire in swingers:
            wire.send(cues.frame)
        if feed := self._by_space.get(cues.space):
            feed.send(cues, except_to=swingers)

    async def look_for_gaps(self) -> None:
        if self._by_space:
            for space, head in (await self._runtime.terrain.heads(list(self._by_space))).items():
                if head.epoch and head.is_open:
                    self._by_space[space].compare(head.epoch.number, head.version)


def _chunk_keys(subscription: Subscription) -> set[int]:
    if len(subscription.chunks) > MAX_CHUNKS_A_FRAME:
        raise too_large(f"a frame lists at most {MAX_CHUNKS_A_FRAME} chunks")
    return {chunk_key(*check_chunk(chunk.x, chunk.z)) for chunk in subscription.chunks}
