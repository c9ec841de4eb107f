"""Keep a feed for each space that some connection has subscribed to."""

from functools import partial

from minecake.base.columns import unpack
from minecake.base.refusal import malformed, too_large
from minecake.internal.v1.swings_pb2 import SpaceCues
from minecake.runtime.core import Runtime
from minecake.terrain import visibility
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import check_chunk, chunk_key
from minecake.terrain.spaces import is_mine, may_exist
from minecake.v1.stream_pb2 import Subscription
from minecake_gateway.anti_xray import AntiXray
from minecake_gateway.feed import Feed, filter_cues, send_changes
from minecake_gateway.frame_writer import FrameWriter
from minecake_gateway.sequencer import Sequencer

MAX_CHUNKS_A_FRAME = 4096
MAX_CHUNKS_A_CONNECTION = 200_000


class Subscriptions:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_space: dict[str, Feed] = {}
        self._anti_xray = AntiXray(runtime, self._by_space)
        self._sequencer = Sequencer(self._send_changes, self._resync_all)

    async def subscribe(self, writer: FrameWriter, subscription: Subscription) -> int:
        """Add chunks to a connection's subscription, and return the space's epoch."""
        space = subscription.space
        chunks, player_view = _read(subscription)
        if not self._sequencer.has_started:
            await self.check_for_gaps()
        if space not in self._by_space or not may_exist(self._runtime.config.current, space):
            epoch = (await self._runtime.space(space)).epoch
            self._by_space.setdefault(space, Feed(space, epoch.number))
        feed = self._by_space[space]
        count = sum(len(other.loaded.get(writer, ())) for other in self._by_space.values())
        if count + len(chunks.difference(feed.loaded.get(writer, ()))) > MAX_CHUNKS_A_CONNECTION:
            raise too_large(f"a stream subscribes to at most {MAX_CHUNKS_A_CONNECTION} chunks")
        if feed.loaded.get(writer) and player_view != (writer in feed.player_viewers):
            raise malformed("unsubscribe from all of a space before changing your view of it")
        feed.loaded.setdefault(writer, set()).update(chunks)
        if player_view:
            feed.player_viewers.add(writer)
        else:
            feed.player_viewers.discard(writer)
        return feed.epoch

    def unsubscribe(self, writer: FrameWriter, subscription: Subscription) -> None:
        chunks, _ = _read(subscription)
        if feed := self._by_space.get(subscription.space):
            feed.loaded.get(writer, set()).difference_update(chunks)

    def drop(self, writer: FrameWriter) -> None:
        for feed in self._by_space.values():
            feed.loaded.pop(writer, None)
            feed.player_viewers.discard(writer)

    async def on_edit(self, content: bytes) -> None:
        self._sequencer.take(Edit.decode(content))

    def send_cues(self, cues: SpaceCues, origin: list[FrameWriter]) -> None:
        """Send all cues to the game server that swung, and to others those in their chunks."""
        frame = cues.frame
        for writer in origin:
            writer.send(frame)
        if (feed := self._by_space.get(cues.space)) and feed.loaded.keys() - origin:
            feed.send(unpack(cues.chunks).tolist(), partial(filter_cues, frame), origin)

    async def check_for_gaps(self) -> None:
        journal, heads = await self._runtime.terrain.heads(list(self._by_space))
        for space, head in heads.items():
            feed = self._by_space.get(space)
            if feed and is_mine(space) and not any(feed.loaded.values()):
                del self._by_space[space]
            elif feed and head.epoch and head.is_open:
                feed.advance_to(head.epoch.number)
        if journal.era:
            self._sequencer.compare(journal)

    def _send_changes(self, edit: Edit) -> None:
        send_changes(edit, self._by_space, player_view=False)
        self._anti_xray.add(edit)

    def _resync_all(self) -> None:
        for feed in self._by_space.values():
            feed.resync()


def _read(subscription: Subscription) -> tuple[set[int], bool]:
    """Return the keys of a subscription's chunks, and whether it takes the player's view."""
    if len(subscription.chunks) > MAX_CHUNKS_A_FRAME:
        raise too_large(f"a frame lists at most {MAX_CHUNKS_A_FRAME} chunks")
    player_view = visibility.is_player_view(subscription.view)
    return {chunk_key(*check_chunk(chunk.x, chunk.z)) for chunk in subscription.chunks}, player_view
