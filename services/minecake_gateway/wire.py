"""One WebSocket's frames, with a limit on what may wait for a game server that stopped reading."""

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


class Wire:
    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.as_json = False
        self._websocket = websocket
        self._transport = transport
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._writer: asyncio.Task[None] | None = None

    def send(self, frame: BackendFrame | bytes) -> None:
        """Never waits, so that one slow game server delays no other."""
        if self._transport.is_closing():
            return
        content = frame if isinstance(frame, bytes) else frame.SerializeToString()
        self._unsent.append(content)
        self._unsent_bytes += len(content)
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            _DROPPED.inc()
            self._unsent.clear()
            self._transport.abort()
        elif self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())

    async def close(self, code: WSCloseCode, why: str) -> None:
        """Send what is waiting first, if the game server takes it in time."""
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                if self._writer:
                    await asyncio.wait([self._writer])
                await self._websocket.close(code=code, message=why.encode())
        except TimeoutError:
            self._transport.abort()

    def abandon_if_stuck(self) -> None:
        """A closing transport would wait for ever for a game server that does not read."""
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    @contextlib.contextmanager
    def _corked(self) -> Iterator[None]:
        """Where the system can, frames that are ready together leave in one packet."""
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
