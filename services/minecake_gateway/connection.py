"""Handle the frames that one game server sends on its stream."""

import contextlib
import json
import re
import secrets
from typing import Any

from minecake.base.refusal import Refused, malformed, too_large
from minecake.infra import outages, subjects
from minecake.internal.v1.bus_pb2 import Sightings
from minecake.players.reading import check_server_name
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake.terrain import positions
from minecake.v1 import stream_pb2 as pb
from minecake.v1.mining_pb2 import BatchFailure
from minecake.v1.travel_pb2 import Positions
from minecake_gateway.batch_queue import BatchQueue
from minecake_gateway.frame_writer import FrameWriter
from minecake_gateway.subscriptions import Subscriptions
from minecake_gateway.ticker import Ticker

MAX_FRAME_BYTES = 256 * 1024


class Connection:
    def __init__(
        self, runtime: Runtime, writer: FrameWriter, subscriptions: Subscriptions, ticker: Ticker
    ) -> None:
        self.writer = writer
        self.server = ""
        """It is empty until the Hello."""
        self.redrawn_after: int | None = None
        """This process had lost NATS this often when it last asked for this server's screens."""
        self._runtime = runtime
        self._subscriptions = subscriptions
        self._ticker = ticker
        self._batches: BatchQueue | None = None

    async def receive(self, content: bytes | str) -> None:
        """Handle a frame. One that cannot be used gets a refusal, and the stream goes on."""
        if not self.server:
            self.writer.as_json = isinstance(content, str)
        try:
            if len(content) > MAX_FRAME_BYTES:
                self._refuse_oversized(_outline_of(content))
            else:
                await self._handle(connect.decode(pb.ProxyFrame, content, as_json=False))
        except Exception as error:
            self.writer.send(pb.BackendFrame(refusal=self._runtime.explain("streaming", error)))

    async def finish(self) -> None:
        self._subscriptions.drop(self.writer)
        if self._batches:
            await self._ticker.drain(self._batches)

    def _refuse_oversized(self, frame: pb.ProxyFrame) -> None:
        """Refuse a frame in the answer that its sender waits for, or it would be resent."""
        refused = too_large(f"a frame has at most {MAX_FRAME_BYTES} bytes")
        refusal = self._runtime.explain("streaming", refused)
        match frame.WhichOneof("frame"):
            case "swings":
                failure = BatchFailure(sequence=frame.swings.sequence, refusal=refusal)
                self.writer.send(pb.BackendFrame(failure=failure))
            case "subscribe":
                wanted = frame.subscribe
                subscribed = pb.Subscribed(tag=wanted.tag, space=wanted.space, refusal=refusal)
                self.writer.send(pb.BackendFrame(subscribed=subscribed))
            case _:
                self.writer.send(pb.BackendFrame(refusal=refusal))

    async def _handle(self, frame: pb.ProxyFrame) -> None:
        match frame.WhichOneof("frame"), self._batches:
            case "hello", None:
                self._handle_hello(frame.hello)
            case (_, None) | ("hello", _):
                raise malformed("a stream has one hello, as its first frame")
            case "swings", BatchQueue() as batches:
                self._ticker.add(batches, frame.swings)
            case "positions", _:
                await self._publish_positions(frame.positions)
            case "subscribe", _:
                await self._subscribe(frame.subscribe)
            case "unsubscribe", _:
                self._subscriptions.unsubscribe(self.writer, frame.unsubscribe)
            case _:
                raise malformed("this frame is empty, or of a kind that this backend does not know")

    def _handle_hello(self, hello: pb.Hello) -> None:
        check_server_name(hello.server)
        stream_id = hello.stream_id or secrets.token_hex(12)
        if not re.fullmatch("[0-9a-f]{24}", stream_id):
            raise malformed("stream_id must be empty, or come from an earlier Welcome")
        self.server = hello.server
        self._batches = BatchQueue(self.writer, stream_id, hello.server)
        self._subscriptions.add(self.writer, hello.server)
        welcome = pb.Welcome(
            stream_id=stream_id,
            time_ms=self._runtime.clock.now_ms(),
            manifest_version=self._runtime.config.current.version,
        )
        self.writer.send(pb.BackendFrame(welcome=welcome))

    async def _publish_positions(self, reported: Positions) -> None:
        sightings = Sightings(server=self.server, rows=positions.rows_of(reported).tobytes())
        with contextlib.suppress(*outages.OUTAGES):  # the next report makes up for it
            await self._runtime.bus.publish(subjects.POSITIONS, sightings.SerializeToString())

    async def _subscribe(self, subscription: pb.Subscription) -> None:
        answer = pb.Subscribed(tag=subscription.tag, space=subscription.space)
        try:
            answer.epoch = await self._subscriptions.subscribe(self.writer, subscription)
        except Exception as error:
            answer.refusal.CopyFrom(self._runtime.explain("subscribing", error))
        self.writer.send(pb.BackendFrame(subscribed=answer))


def _outline_of(content: bytes | str) -> pb.ProxyFrame:
    """Read what a frame is. In JSON, its lists are skipped, since they would take seconds."""

    def without_lists(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if not isinstance(value, list)}

    try:
        if isinstance(content, str):
            content = json.dumps(json.loads(content, object_hook=without_lists))
        return connect.decode(pb.ProxyFrame, content, as_json=False)
    except (Refused, ValueError, RecursionError):
        return pb.ProxyFrame()
