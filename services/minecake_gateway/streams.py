"""This replica's connected game servers, and what the bus has for them."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web
from prometheus_client import Gauge

from minecake.base.refusal import Reason, Refused, malformed
from minecake.infra import subjects
from minecake.internal.v1.bus_pb2 import Delivery, Heartbeat, RedrawRequest
from minecake.internal.v1.swings_pb2 import Cues
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake.text.refusals import refusal_message
from minecake.v1.stream_pb2 import BackendFrame, ManifestChanged
from minecake_gateway.conversation import Conversation
from minecake_gateway.feeds import Feeds
from minecake_gateway.wire import Wire

MAX_STREAMS = 256
HEARTBEAT_SECONDS = 5
_CUT_AT_FRAME_BYTES = 4 * 1024 * 1024
_MAX_SESSIONS_A_HEARTBEAT = 50_000

_STREAMS = Gauge("minecake_streams", "Connected game servers")


class Streams:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._feeds = Feeds(runtime)
        self._conversations: set[Conversation] = set()
        self._sessions_heard: set[int] = set()
        self._manifest_version = runtime.config.current.version

    async def start(self) -> None:
        await self._runtime.bus.listen(subjects.EDITS, self._feeds.on_edit)
        await self._runtime.bus.listen(subjects.CUES, self._on_cues)
        await self._runtime.bus.listen(subjects.DELIVERIES, self._on_delivery)
        self._runtime.every(0.5, self._feeds.look_for_gaps)
        self._runtime.every(0.5, self._announce_manifest)
        self._runtime.every(0.1, self._ask_for_screens)
        self._runtime.every(HEARTBEAT_SECONDS, self._send_heartbeat)

    async def accept(self, request: web.Request) -> web.StreamResponse:
        websocket = web.WebSocketResponse(
            heartbeat=10, compress=False, max_msg_size=_CUT_AT_FRAME_BYTES
        )
        try:
            connect.authenticate(request, self._runtime.environment.proxy_keys)
            if not websocket.can_prepare(request):
                raise malformed("/v1/stream is a WebSocket")
            if len(self._conversations) >= MAX_STREAMS or request.transport is None:
                raise Refused(Reason.REASON_UNAVAILABLE)
        except Refused as refused:
            return connect.error_response(refusal_message(refused, self._runtime.config.current))
        wire = Wire(websocket, request.transport)
        await websocket.prepare(request)
        conversation = Conversation(self._runtime, wire, self._feeds)
        self._conversations.add(conversation)
        try:
            with _STREAMS.track_inprogress():
                async for message in websocket:
                    if message.type in (WSMsgType.BINARY, WSMsgType.TEXT):
                        await conversation.hear(message.data)
        finally:
            self._conversations.discard(conversation)
            await conversation.finish()
            wire.abandon_if_stuck()
        return websocket

    def heard_from_session(self, session: int) -> None:
        if len(self._sessions_heard) < _MAX_SESSIONS_A_HEARTBEAT:
            self._sessions_heard.add(session)

    async def close(self) -> None:
        async def see_off(conversation: Conversation) -> None:
            await conversation.finish()
            await conversation.wire.close(WSCloseCode.GOING_AWAY, "restarting: reconnect")

        await asyncio.gather(*map(see_off, list(self._conversations)))

    def _wires(self, server: str = "") -> list[Wire]:
        """Of that game server, or of all."""
        return [c.wire for c in self._conversations if c.server and server in ("", c.server)]

    async def _on_cues(self, content: bytes) -> None:
        cues = Cues.FromString(content)
        swingers = self._wires(cues.server)
        for of_space in cues.spaces:
            self._feeds.send_cues(of_space, swingers)

    async def _on_delivery(self, content: bytes) -> None:
        delivery = Delivery.FromString(content)
        for wire in self._wires(delivery.server):
            for frame in delivery.frames:
                wire.send(frame)

    async def _announce_manifest(self) -> None:
        version = self._runtime.config.current.version
        if version != self._manifest_version:
            self._manifest_version = version
            for wire in self._wires():
                wire.send(BackendFrame(manifest_changed=ManifestChanged(version=version)))

    async def _ask_for_screens(self) -> None:
        """A game server may have missed some before it connected, or while NATS was away."""
        bus = self._runtime.bus
        for conversation in list(self._conversations):
            reconnects = bus.client.stats["reconnects"]
            if conversation.server and conversation.redrawn_after != reconnects:
                await bus.call(subjects.REDRAW, RedrawRequest(server=conversation.server))
                conversation.redrawn_after = reconnects

    async def _send_heartbeat(self) -> None:
        servers = {conversation.server for conversation in self._conversations} - {""}
        heartbeat = Heartbeat(servers=servers, sessions=self._sessions_heard)
        await self._runtime.bus.publish(subjects.HEARTBEATS, heartbeat.SerializeToString())
        self._sessions_heard.clear()
