"""Subscriptions to terrain: a feed for each space that some connection has loaded."""

from functools import partial

from minecake.base.columns import unpack
from minecake.base.refusal import malformed, too_large
from minecake.internal.v1.swings_pb2 import SpaceCues
from minecake.runtime.core import Runtime
from minecake.terrain import sight
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import check_chunk, chunk_key
from minecake.terrain.spaces import is_mine, may_exist
from minecake.v1.stream_pb2 import Subscription
from minecake_gateway.feed import Feed, cues_among, send_changes
from minecake_gateway.sequencer import Sequencer
from minecake_gateway.veil import Veil
from minecake_gateway.wire import Wire

MAX_CHUNKS_A_FRAME = 4096
MAX_CHUNKS_A_CONNECTION = 200_000


class Feeds:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_space: dict[str, Feed] = {}
        self._veil = Veil(runtime, self._by_space)
        self._sequencer = Sequencer(self._send_changes, self._resync_all)

    async def subscribe(self, wire: Wire, subscription: Subscription) -> int:
        """Returns the space's epoch."""
        space, (chunks, veiled) = subscription.space, _read(subscription)
        if not self._sequencer.has_started:
            await self.look_for_gaps()
        if space not in self._by_space or not may_exist(self._runtime.config.current, space):
            epoch = (await self._runtime.space(space)).epoch
            self._by_space.setdefault(space, Feed(space, epoch.number))
        feed = self._by_space[space]
        count = sum(len(other.loaded.get(wire, ())) for other in self._by_space.values())
        if count + len(chunks.difference(feed.loaded.get(wire, ()))) > MAX_CHUNKS_A_CONNECTION:
            raise too_large(f"a stream subscribes to at most {MAX_CHUNKS_A_CONNECTION} chunks")
        if feed.loaded.get(wire) and veiled != (wire in feed.veiled):
            raise malformed("unsubscribe from all of a space before changing your view of it")
        feed.loaded.setdefault(wire, set()).update(chunks)
        (feed.veiled.add if veiled else feed.veiled.discard)(wire)
        return feed.epoch

    def unsubscribe(self, wire: Wire, subscription: Subscription) -> None:
        chunks, _ = _read(subscription)
        if feed := self._by_space.get(subscription.space):
            feed.loaded.get(wire, set()).difference_update(chunks)

    def drop(self, wire: Wire) -> None:
        for feed in self._by_space.values():
            feed.loaded.pop(wire, None)
            feed.veiled.discard(wire)

    async def on_edit(self, content: bytes) -> None:
        self._sequencer.take(Edit.decode(content))

    def send_cues(self, cues: SpaceCues, swingers: list[Wire]) -> None:
        frame = cues.frame
        for wire in swingers:
            wire.send(frame)
        if (feed := self._by_space.get(cues.space)) and feed.loaded.keys() - swingers:
            feed.send(unpack(cues.chunks).tolist(), partial(cues_among, frame), swingers)

    async def look_for_gaps(self) -> None:
        journal, heads = await self._runtime.terrain.heads(list(self._by_space))
        for space, head in heads.items():
            feed = self._by_space.get(space)
            if feed and is_mine(space) and not any(feed.loaded.values()):
                del self._by_space[space]
            elif feed and head.epoch and head.is_open:
                feed.reach(head.epoch.number)
        if journal.era:
            self._sequencer.compare(journal)

    def _send_changes(self, edit: Edit) -> None:
        send_changes(edit, self._by_space, veiled=False)
        self._veil.add(edit)

    def _resync_all(self) -> None:
        for feed in self._by_space.values():
            feed.resync()


def _read(subscription: Subscription) -> tuple[set[int], bool]:
    """The keys of its chunks, and whether it is veiled."""
    if len(subscription.chunks) > MAX_CHUNKS_A_FRAME:
        raise too_large(f"a frame lists at most {MAX_CHUNKS_A_FRAME} chunks")
    veiled = sight.is_veiled(subscription.view)
    return {chunk_key(*check_chunk(chunk.x, chunk.z)) for chunk in subscription.chunks}, veiled
