"""What one game server says on its stream, frame by frame."""

import contextlib
import re
import secrets

from minecake.base.refusal import malformed, too_large
from minecake.infra import outages, subjects
from minecake.internal.v1.bus_pb2 import Sightings
from minecake.players.reading import check_server_name
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake.terrain import positions
from minecake.v1 import stream_pb2 as pb
from minecake.v1.travel_pb2 import Positions
from minecake_gateway.batches import Batches
from minecake_gateway.feeds import Feeds
from minecake_gateway.wire import Wire

MAX_FRAME_BYTES = 256 * 1024


class Conversation:
    def __init__(self, runtime: Runtime, wire: Wire, feeds: Feeds) -> None:
        self.wire = wire
        self.server = ""
        """Empty until the Hello."""
        self.redrawn_after: int | None = None
        """How often this process had lost NATS when it last asked for this server's screens."""
        self._runtime = runtime
        self._feeds = feeds
        self._batches: Batches | None = None

    async def hear(self, content: bytes | str) -> None:
        """A frame that cannot be used gets a refusal, and the stream goes on."""
        if not self.server:
            self.wire.as_json = isinstance(content, str)
        try:
            if len(content) > MAX_FRAME_BYTES:
                raise too_large(f"a frame has at most {MAX_FRAME_BYTES} bytes")
            await self._follow(connect.decode(pb.ProxyFrame, content, as_json=False))
        except Exception as error:
            self.wire.send(pb.BackendFrame(refusal=self._runtime.explain("streaming", error)))

    async def finish(self) -> None:
        self._feeds.drop(self.wire)
        if self._batches:
            await self._batches.finish()

    async def _follow(self, frame: pb.ProxyFrame) -> None:
        match frame.WhichOneof("frame"), self._batches:
            case "hello", None:
                self._welcome(frame.hello)
            case (_, None) | ("hello", _):
                raise malformed("a stream has one hello, as its first frame")
            case "swings", Batches() as batches:
                batches.add(frame.swings)
            case "positions", _:
                await self._pass_on(frame.positions)
            case "subscribe", _:
                await self._subscribe(frame.subscribe)
            case "unsubscribe", _:
                self._feeds.unsubscribe(self.wire, frame.unsubscribe)
            case _:
                raise malformed("this frame is empty, or of a kind that this backend does not know")

    def _welcome(self, hello: pb.Hello) -> None:
        check_server_name(hello.server)
        stream_id = hello.stream_id or secrets.token_hex(12)
        if not re.fullmatch("[0-9a-f]{24}", stream_id):
            raise malformed("stream_id must be empty, or come from an earlier Welcome")
        self.server = hello.server
        self._batches = Batches(self._runtime, self.wire, stream_id, hello.server)
        welcome = pb.Welcome(
            stream_id=stream_id,
            time_ms=self._runtime.clock.now_ms(),
            manifest_version=self._runtime.config.current.version,
        )
        self.wire.send(pb.BackendFrame(welcome=welcome))

    async def _pass_on(self, reported: Positions) -> None:
        sightings = Sightings(server=self.server, rows=positions.rows_of(reported).tobytes())
        with contextlib.suppress(*outages.OUTAGES):  # the next report makes up for it
            await self._runtime.bus.publish(subjects.POSITIONS, sightings.SerializeToString())

    async def _subscribe(self, subscription: pb.Subscription) -> None:
        answer = pb.Subscribed(tag=subscription.tag, space=subscription.space)
        try:
            answer.epoch = await self._feeds.subscribe(self.wire, subscription)
        except Exception as error:
            answer.refusal.CopyFrom(self._runtime.explain("subscribing", error))
        self.wire.send(pb.BackendFrame(subscribed=answer))
