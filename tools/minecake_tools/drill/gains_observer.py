"""Watch the gains buffer from outside the services."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

import nats
from google.protobuf.message import DecodeError
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js.api import StreamInfo

from minecake.infra import subjects
from minecake.infra.environment import Environment
from minecake.internal.v1.swings_pb2 import Gains


class GainsObserver:
    def __init__(self, client: Client, namespace: str) -> None:
        self.seen: dict[str, Gains] = {}
        """The keys are batch ids."""
        self.jetstream = client.jetstream(timeout=2)
        self._stream = f"{namespace}_gains"
        self._subject = f"{namespace}.{subjects.GAINS}"
        self._gains_seen = asyncio.Event()

    @classmethod
    @asynccontextmanager
    async def open(cls, environment: Environment) -> AsyncIterator[Self]:
        client = await nats.connect(
            environment.nats_url.split(","),
            error_cb=_ignore_error,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.1,
        )
        try:
            observer = cls(client, environment.namespace)
            await client.subscribe(observer._subject, cb=observer._on_gains)
            yield observer
        finally:
            with contextlib.suppress(nats.errors.Error, OSError, RuntimeError):
                await client.close()

    async def next_gains(self) -> None:
        """Wait until a batch is claimed and not yet acknowledged: the worst time for a fault."""
        self._gains_seen.clear()
        await self._gains_seen.wait()

    async def buffer(self) -> StreamInfo:
        return await self.jetstream.stream_info(self._stream)

    async def publish(self, content: bytes) -> None:
        await self.jetstream.publish(self._subject, content)

    async def _on_gains(self, message: Msg) -> None:
        with contextlib.suppress(DecodeError):
            gains = Gains.FromString(message.data)
            self.seen[gains.batch_id] = gains
        self._gains_seen.set()


async def _ignore_error(_: Exception) -> None:
    """Ignore a connection error, since drills kill NATS."""
