"""Write one WebSocket's frames, and limit what waits for a game server that stopped reading."""

import asyncio
import contextlib
import socket
from collections import deque
from collections.abc import Iterator

from aiohttp import WSCloseCode, web
from google.protobuf import json_format
from prometheus_client import Counter

from minecake.v1.stream_pb2 import BackendFrame

MAX_UNSENT_BYTES = 8 * 1024 * 1024
_CLOSE_SECONDS = 2
_CORK = getattr(socket, "TCP_CORK", None)

_DROPPED = Counter("minecake_slow_streams_dropped", "Streams cut because they were not being read")


class FrameWriter:
    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.as_json = False
        self._websocket = websocket
        self._transport = transport
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._task: asyncio.Task[None] | None = None

    def send(self, frame: BackendFrame | bytes) -> None:
        """Queue a frame without waiting, so that one slow game server delays no other."""
        if self._transport.is_closing():
            return
        content = frame if isinstance(frame, bytes) else frame.SerializeToString()
        self._unsent.append(content)
        self._unsent_bytes += len(content)
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            _DROPPED.inc()
            self._unsent.clear()
            self._transport.abort()
        elif self._task is None or self._task.done():
            self._task = asyncio.create_task(self._write())

    async def close(self, code: WSCloseCode, reason: str) -> None:
        """Send what is waiting, if the game server takes it in time, and then close."""
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                if self._task:
                    await asyncio.wait([self._task])
                await self._websocket.close(code=code, message=reason.encode())
        except TimeoutError:
            self._transport.abort()

    def abandon_if_stuck(self) -> None:
        """Abort a transport that would wait for ever on a game server that does not read."""
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    @contextlib.contextmanager
    def _corked(self) -> Iterator[None]:
        """Have frames that are ready at once leave in one packet, where the system can."""
        connection = self._transport.get_extra_info("socket") if len(self._unsent) > 1 else None
        if _CORK is None or connection is None:
            yield
            return
        with contextlib.suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, _CORK, 1)
        try:
            yield
        finally:
            with contextlib.suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, _CORK, 0)

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError), self._corked():
            while self._unsent:
                content = self._unsent.popleft()
                self._unsent_bytes -= len(content)
                if self.as_json:
                    frame = BackendFrame.FromString(content)
                    await self._websocket.send_str(json_format.MessageToJson(frame, indent=None))
                else:
                    await self._websocket.send_bytes(content)
