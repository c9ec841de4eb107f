"""Keep a feed for each space that some connection has subscribed to."""

from minecake.base.refusal import malformed, too_large
from minecake.infra.outages import Unavailable
from minecake.internal.v1.swings_pb2 import Cues
from minecake.runtime.core import Runtime
from minecake.terrain import visibility
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import check_chunk, chunk_key
from minecake.terrain.spaces import is_mine, may_exist
from minecake.v1.stream_pb2 import Subscription
from minecake_gateway.anti_xray import AntiXray
from minecake_gateway.audience import Audience
from minecake_gateway.changes import send_changes
from minecake_gateway.cues import send_cues
from minecake_gateway.feed import Feed
from minecake_gateway.frame_writer import FrameWriter
from minecake_gateway.sequencer import Sequencer

MAX_CHUNKS_A_FRAME = 4096
MAX_CHUNKS_A_CONNECTION = 200_000


class Subscriptions:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_space: dict[str, Feed] = {}
        self._servers: dict[FrameWriter, str] = {}
        self._audience = Audience()
        self._anti_xray = AntiXray(runtime, self._by_space, self._audience)
        self._sequencer = Sequencer(self._send_changes, self._resync_all)

    def add(self, writer: FrameWriter, server: str) -> None:
        self._servers[writer] = server
        self._audience.seat(writer)

    async def subscribe(self, writer: FrameWriter, subscription: Subscription) -> int:
        """Add chunks to a connection's subscription, and return the space's epoch."""
        space = subscription.space
        chunks, player_view = _read(subscription)
        if not self._sequencer.has_started:
            await self.check_for_gaps()
        if space not in self._by_space or not may_exist(self._runtime.config.current, space):
            epoch = (await self._runtime.space(space)).epoch
            self._by_space.setdefault(space, Feed(space, epoch.number, self._audience))
        if writer not in self._servers:
            raise Unavailable("this stream is closing")
        feed = self._by_space[space]
        count = sum(len(other.loaded.get(writer, ())) for other in self._by_space.values())
        if count + len(chunks.difference(feed.loaded.get(writer, ()))) > MAX_CHUNKS_A_CONNECTION:
            raise too_large(f"a stream subscribes to at most {MAX_CHUNKS_A_CONNECTION} chunks")
        if feed.loaded.get(writer) and player_view != (writer in feed.player_viewers):
            raise malformed("unsubscribe from all of a space before changing your view of it")
        feed.load(writer, chunks, player_view=player_view)
        return feed.epoch

    def unsubscribe(self, writer: FrameWriter, subscription: Subscription) -> None:
        chunks, _ = _read(subscription)
        if feed := self._by_space.get(subscription.space):
            feed.unload(writer, chunks)

    def drop(self, writer: FrameWriter) -> None:
        for feed in self._by_space.values():
            feed.drop(writer)
        self._servers.pop(writer, None)
        self._audience.unseat(writer)

    async def on_edit(self, content: bytes) -> None:
        self._sequencer.take(Edit.decode(content))

    async def on_cues(self, content: bytes) -> None:
        send_cues(Cues.FromString(content), self._by_space, self._audience, self._writers_of)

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
        send_changes(edit, self._by_space, self._audience, player_view=False)
        self._anti_xray.add(edit)

    def _writers_of(self, server: str) -> list[FrameWriter]:
        return [writer for writer, name in self._servers.items() if name == server]

    def _resync_all(self) -> None:
        for feed in self._by_space.values():
            feed.resync()


def _read(subscription: Subscription) -> tuple[set[int], bool]:
    """Return the keys of a subscription's chunks, and whether it takes the player's view."""
    if len(subscription.chunks) > MAX_CHUNKS_A_FRAME:
        raise too_large(f"a frame lists at most {MAX_CHUNKS_A_FRAME} chunks")
    player_view = visibility.is_player_view(subscription.view)
    return {chunk_key(*check_chunk(chunk.x, chunk.z)) for chunk in subscription.chunks}, player_view
