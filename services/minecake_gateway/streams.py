"""Accept game servers' streams, and forward what the bus has for them."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web
from prometheus_client import Gauge

from minecake.base.refusal import Reason, Refused, malformed
from minecake.infra import subjects
from minecake.internal.v1.bus_pb2 import Delivery, Heartbeat, RedrawRequest
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake.text.refusals import refusal_message
from minecake.v1.stream_pb2 import BackendFrame, ManifestChanged
from minecake_gateway.connection import Connection
from minecake_gateway.frame_writer import FrameWriter
from minecake_gateway.limits import Limits
from minecake_gateway.subscriptions import Subscriptions
from minecake_gateway.ticker import Ticker

MAX_STREAMS = 256
HEARTBEAT_SECONDS = 5
_CUT_AT_FRAME_BYTES = 4 * 1024 * 1024
_MAX_SESSIONS_A_HEARTBEAT = 50_000

_STREAMS = Gauge("minecake_streams", "Connected game servers")


class Streams:
    def __init__(self, runtime: Runtime, limits: Limits) -> None:
        self._runtime = runtime
        self._limits = limits
        self._subscriptions = Subscriptions(runtime)
        self._ticker = Ticker(runtime)
        self._connections: set[Connection] = set()
        self._is_closing = False
        self._active_sessions: set[int] = set()
        self._manifest_version = runtime.config.current.version

    async def start(self) -> None:
        await self._runtime.load_loops("minecake.terrain", "minecake_gateway")
        await self._runtime.bus.listen(subjects.EDITS, self._subscriptions.on_edit)
        await self._runtime.bus.listen(subjects.CUES, self._subscriptions.on_cues)
        await self._runtime.bus.listen(subjects.DELIVERIES, self._on_delivery)
        self._runtime.every(0.5, self._subscriptions.check_for_gaps)
        self._runtime.every(0.5, self._announce_manifest)
        self._runtime.every(0.1, self._ask_for_screens)
        self._runtime.every(HEARTBEAT_SECONDS, self._send_heartbeat)

    async def accept(self, request: web.Request) -> web.StreamResponse:
        websocket = web.WebSocketResponse(
            heartbeat=10, compress=False, max_msg_size=_CUT_AT_FRAME_BYTES
        )
        try:
            key = connect.authenticate(request, self._runtime.environment.proxy_keys)
            if not websocket.can_prepare(request):
                raise malformed("/v1/stream is a WebSocket")
            is_full = len(self._connections) >= MAX_STREAMS
            if is_full or self._is_closing or request.transport is None:
                raise Refused(Reason.REASON_UNAVAILABLE)
        except Refused as refused:
            return connect.error_response(refusal_message(refused, self._runtime.config.current))
        writer = FrameWriter(websocket, request.transport)
        await websocket.prepare(request)
        connection = Connection(self._runtime, writer, self._subscriptions, self._ticker)
        self._connections.add(connection)
        try:
            with _STREAMS.track_inprogress():
                async for message in websocket:
                    if message.type in (WSMsgType.BINARY, WSMsgType.TEXT):
                        await self._limits.frames[key].wait()
                        await connection.receive(message.data)
        finally:
            self._connections.discard(connection)
            await connection.finish()
            writer.abandon_if_stuck()
        return websocket

    def mark_active(self, session: int) -> None:
        if len(self._active_sessions) < _MAX_SESSIONS_A_HEARTBEAT:
            self._active_sessions.add(session)

    async def close(self) -> None:
        """Close every stream. A new one, over a connection kept alive, would never be read."""
        self._is_closing = True

        async def close_one(connection: Connection) -> None:
            await connection.finish()
            await connection.writer.close(WSCloseCode.GOING_AWAY, "restarting: reconnect")

        await asyncio.gather(*map(close_one, list(self._connections)))

    def _writers(self, server: str = "") -> list[FrameWriter]:
        """Return the writers of that game server, or of all of them."""
        return [
            connection.writer
            for connection in self._connections
            if connection.server and server in ("", connection.server)
        ]

    async def _on_delivery(self, content: bytes) -> None:
        delivery = Delivery.FromString(content)
        for writer in self._writers(delivery.server):
            for frame in delivery.frames:
                writer.send(frame)

    async def _announce_manifest(self) -> None:
        version = self._runtime.config.current.version
        if version != self._manifest_version:
            self._manifest_version = version
            for writer in self._writers():
                writer.send(BackendFrame(manifest_changed=ManifestChanged(version=version)))

    async def _ask_for_screens(self) -> None:
        """Ask again for screens, which may be missed before connecting or while NATS is away."""
        bus = self._runtime.bus
        for connection in list(self._connections):
            reconnects = bus.client.stats["reconnects"]
            if connection.server and connection.redrawn_after != reconnects:
                await bus.call(subjects.REDRAW, RedrawRequest(server=connection.server))
                connection.redrawn_after = reconnects

    async def _send_heartbeat(self) -> None:
        servers = {connection.server for connection in self._connections} - {""}
        heartbeat = Heartbeat(servers=servers, sessions=self._active_sessions)
        await self._runtime.bus.publish(subjects.HEARTBEATS, heartbeat.SerializeToString())
        self._active_sessions.clear()
