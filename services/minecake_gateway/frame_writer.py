"""Write one WebSocket's frames, and limit what waits for a game server that stopped reading.

While a game server is mining, its frames wait for its next results, so that it gets one write a
tick.
"""

import asyncio
import functools
import math
import struct
import time
from collections.abc import Iterable

from aiohttp import WSCloseCode, WSMsgType, web
from google.protobuf import json_format
from prometheus_client import Counter

from minecake.v1.stream_pb2 import BackendFrame

MAX_UNSENT_BYTES = 8 * 1024 * 1024
MINING_FOR_SECONDS = 0.12
"""A game server is expected to send another batch for this long after its last."""
HOLD_SECONDS = 0.075
"""No frame waits longer than this for results."""
CUE_SECONDS = 0.004
"""Results wait this long for their cues, which come by way of juice."""
_MOST_HELD_BYTES = 256 * 1024
_CLOSE_SECONDS = 2

_DROPPED = Counter("minecake_slow_streams_dropped", "Streams cut because they were not being read")


class FrameWriter:
    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.as_json = False
        self._websocket = websocket
        self._transport = transport
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._mining_until = 0.0
        self._awaits_results = False
        self._has_cues = False
        self._write_at = math.inf
        self._timer: asyncio.TimerHandle | None = None

    def expect_results(self) -> None:
        self._awaits_results = True
        self._mining_until = time.monotonic() + MINING_FOR_SECONDS

    def send(self, frame: BackendFrame | bytes, within: float = HOLD_SECONDS) -> None:
        """Queue a frame without waiting, so that one slow game server delays no other."""
        content = frame if isinstance(frame, bytes) else frame.SerializeToString()
        self._unsent.append(content)
        self._unsent_bytes += len(content)
        if self._unsent_bytes > _MOST_HELD_BYTES:
            self._write()
        now = time.monotonic()
        seconds = within if now < self._mining_until else 0
        if now + seconds < self._write_at:
            if self._timer:
                self._timer.cancel()
            self._write_at = now + seconds
            self._timer = asyncio.get_running_loop().call_later(seconds, self._write)

    def send_results(self, frames: Iterable[bytes]) -> None:
        self._awaits_results = False
        for frame in frames:
            self.send(frame, 0 if self._has_cues else CUE_SECONDS)

    def send_own_cues(self, frame: bytes) -> None:
        self._has_cues = True
        self.send(frame, HOLD_SECONDS if self._awaits_results else 0)

    async def close(self, code: WSCloseCode, reason: str) -> None:
        """Send what is waiting, if the game server takes it in time, and then close."""
        self._write()
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._websocket.close(code=code, message=reason.encode())
        except TimeoutError:
            self._transport.abort()

    def abandon_if_stuck(self) -> None:
        """Abort a transport that would wait for ever on a game server that does not read."""
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    def _write(self) -> None:
        """Write the messages in one piece. aiohttp would make a system call for each."""
        unsent, self._unsent = self._unsent, []
        self._unsent_bytes = 0
        self._write_at = math.inf
        self._has_cues = False
        if not unsent or self._websocket.closed or self._transport.is_closing():
            return
        kind = WSMsgType.TEXT if self.as_json else WSMsgType.BINARY
        messages = map(_as_json, unsent) if self.as_json else unsent
        parts = [part for one in messages for part in (_header(kind, len(one)), one)]
        self._transport.write(b"".join(parts))
        if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            _DROPPED.inc()
            self._transport.abort()


def _as_json(content: bytes) -> bytes:
    return json_format.MessageToJson(BackendFrame.FromString(content), indent=None).encode()


@functools.lru_cache(maxsize=8192)
def _header(kind: int, length: int) -> bytes:
    """Start a whole, unmasked WebSocket message, as section 5.2 of RFC 6455 says."""
    if length < 126:
        return struct.pack("!BB", 0x80 | kind, length)
    if length < 2**16:
        return struct.pack("!BBH", 0x80 | kind, 126, length)
    return struct.pack("!BBQ", 0x80 | kind, 127, length)
