"""A stream is a game server's WebSocket. It reconnects and resends by itself."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import aiohttp

from minecake.base.refusal import RemoteRefusal
from minecake.v1.mining_pb2 import SpaceEpoch, SwingBatch, SwingResults
from minecake.v1.stream_pb2 import BackendFrame, Hello, ProxyFrame, Subscription
from minecake.v1.terrain_pb2 import VIEW_UNSPECIFIED, View
from minecake.v1.travel_pb2 import Positions
from minecake_tools.client.api import Api, is_unknown
from minecake_tools.client.line import Line

_ANSWER_SECONDS = 5
_CHANGES_TAG = BackendFrame(changes={}).SerializeToString()[:1]


class Swing(NamedTuple):
    session: int
    space: str
    epoch: int
    target: tuple[int, int, int]
    eye: tuple[float, float, float]
    yaw: float = 0
    pitch: float = 0


class Stance(NamedTuple):
    session: int
    space: str
    epoch: int
    feet: tuple[float, float, float]
    yaw: float = 0
    pitch: float = 0


def positions_of(stances: Sequence[Stance]) -> Positions:
    spaces = list({(stance.space, stance.epoch): None for stance in stances})
    return Positions(
        spaces=[SpaceEpoch(id=id_, epoch=epoch) for id_, epoch in spaces],
        session=[stance.session for stance in stances],
        space=[spaces.index((stance.space, stance.epoch)) for stance in stances],
        x=[stance.feet[0] for stance in stances],
        y=[stance.feet[1] for stance in stances],
        z=[stance.feet[2] for stance in stances],
        yaw=[stance.yaw for stance in stances],
        pitch=[stance.pitch for stance in stances],
    )


class Stream:
    """Listeners get every frame. After a Welcome, nothing is subscribed to any more."""

    def __init__(self, api: Api, server: str, stream_id: str = "") -> None:
        self.api = api
        self.server = server
        self.stream_id = stream_id
        self.listeners: list[Callable[[BackendFrame], None]] = []
        self.skips_changes = False
        """A load that draws no block sets this, and then receives changes without decoding them."""
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._reader: asyncio.Task[None] | None = None
        self._connecting = asyncio.Lock()
        self._numbers = itertools.count(1)
        self._awaited: dict[int, asyncio.Future[BackendFrame]] = {}
        self._clock_offset_ms = 0
        self._line = Line()

    def now_ms(self) -> int:
        """Return the time on the backend's clock."""
        return time.monotonic_ns() // 1_000_000 + self._clock_offset_ms

    def batch(self, swings: Sequence[Swing]) -> SwingBatch:
        spaces = list({(swing.space, swing.epoch): None for swing in swings})
        batch = SwingBatch(
            spaces=[SpaceEpoch(id=id_, epoch=epoch) for id_, epoch in spaces],
            session=[swing.session for swing in swings],
            space=[spaces.index((swing.space, swing.epoch)) for swing in swings],
            x=[swing.target[0] for swing in swings],
            y=[swing.target[1] for swing in swings],
            z=[swing.target[2] for swing in swings],
            eye_x=[swing.eye[0] for swing in swings],
            eye_y=[swing.eye[1] for swing in swings],
            eye_z=[swing.eye[2] for swing in swings],
            yaw=[swing.yaw for swing in swings],
            pitch=[swing.pitch for swing in swings],
        )
        self.stamp(batch)
        return batch

    def stamp(self, batch: SwingBatch) -> None:
        """Give a new batch its number and its time."""
        batch.sequence = next(self._numbers)
        batch.time_ms = self.now_ms()

    async def swing(self, batch: SwingBatch) -> SwingResults:
        """Send a batch. Once one has to be resent, later ones wait until it is answered."""

        async def attempt() -> SwingResults:
            answer = await self._request(batch.sequence, ProxyFrame(swings=batch))
            if answer.HasField("failure"):
                raise RemoteRefusal(answer.failure.refusal)
            return answer.results

        since = time.monotonic()
        with self._line.place() as turn:
            while True:
                await turn.wait()
                try:
                    return await attempt()
                except Exception as error:
                    if not is_unknown(error):
                        raise
                turn.clear()
                if self._line.is_first(turn):
                    return await self.api.until_known(attempt, since)

    async def report(self, positions: Positions) -> None:
        """Send positions once. If that fails, the next report makes up for it."""
        with contextlib.suppress(RemoteRefusal, aiohttp.ClientError, OSError):
            await self._send(ProxyFrame(positions=positions))

    async def subscribe(
        self, space: str, chunks: Iterable[tuple[int, int]], view: View = VIEW_UNSPECIFIED
    ) -> None:
        subscription = self._subscription(space, chunks)
        subscription.view = view

        async def attempt() -> None:
            answer = await self._request(subscription.tag, ProxyFrame(subscribe=subscription))
            if answer.subscribed.HasField("refusal"):
                raise RemoteRefusal(answer.subscribed.refusal)

        await self.api.until_known(attempt)

    async def unsubscribe(self, space: str, chunks: Iterable[tuple[int, int]]) -> None:
        frame = ProxyFrame(unsubscribe=self._subscription(space, chunks))
        await self.api.until_known(lambda: self._send(frame))

    async def connect(self) -> aiohttp.ClientWebSocketResponse:
        async with self._connecting:
            if self._socket is None or (self._reader and self._reader.done()):
                socket = await self.api.http.ws_connect(f"{self.api.url}/v1/stream", heartbeat=10)
                hello = Hello(server=self.server, stream_id=self.stream_id)
                await socket.send_bytes(ProxyFrame(hello=hello).SerializeToString())
                message = await socket.receive(_ANSWER_SECONDS)
                if message.type != aiohttp.WSMsgType.BINARY:
                    raise ConnectionError("the stream closed before its Welcome")
                self._on_welcome(BackendFrame.FromString(message.data))
                self._socket = socket
                self._reader = asyncio.create_task(self._read(socket))
            return self._socket

    async def close(self) -> None:
        if self._socket and self._reader:
            await self._socket.close()
            await self._reader

    def _subscription(self, space: str, chunks: Iterable[tuple[int, int]]) -> Subscription:
        subscription = Subscription(space=space, tag=next(self._numbers))
        for x, z in chunks:
            subscription.chunks.add(x=x, z=z)
        return subscription

    def _on_welcome(self, frame: BackendFrame) -> None:
        if frame.HasField("refusal"):
            raise RemoteRefusal(frame.refusal)
        self.stream_id = frame.welcome.stream_id
        self._clock_offset_ms += frame.welcome.time_ms - self.now_ms()
        self._dispatch(frame)

    async def _send(self, frame: ProxyFrame) -> None:
        await (await self.connect()).send_bytes(frame.SerializeToString())

    async def _request(self, number: int, frame: ProxyFrame) -> BackendFrame:
        await self.connect()
        answer = self._awaited.setdefault(number, asyncio.Future())  # a resend may overlap
        try:
            await self._send(frame)
            async with asyncio.timeout(_ANSWER_SECONDS):
                return await asyncio.shield(answer)
        finally:
            if self._awaited.get(number) is answer:
                del self._awaited[number]

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        try:
            async for message in socket:
                if message.type != aiohttp.WSMsgType.BINARY:
                    continue
                if not (self.skips_changes and message.data.startswith(_CHANGES_TAG)):
                    self._dispatch(BackendFrame.FromString(message.data))
        finally:
            for answer in self._awaited.values():
                if not answer.done():
                    answer.set_exception(ConnectionError("the stream closed"))

    def _dispatch(self, frame: BackendFrame) -> None:
        for listener in self.listeners:
            listener(frame)
        if frame.HasField("cues"):
            return
        number = frame.results.sequence or frame.failure.sequence or frame.subscribed.tag
        if (answer := self._awaited.get(number)) and not answer.done():
            answer.set_result(frame)
