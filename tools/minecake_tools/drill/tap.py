"""A look at the gains buffer from outside the services."""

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


class Tap:
    def __init__(self, client: Client, namespace: str) -> None:
        self.seen: dict[str, Gains] = {}
        """By batch id."""
        self.jetstream = client.jetstream(timeout=2)
        self._stream, self._subject = f"{namespace}_gains", f"{namespace}.{subjects.GAINS}"
        self._passing = asyncio.Event()

    @classmethod
    @asynccontextmanager
    async def open(cls, environment: Environment) -> AsyncIterator[Self]:
        client = await nats.connect(
            environment.nats_url.split(","),
            error_cb=_expected,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.1,
        )
        try:
            tap = cls(client, environment.namespace)
            await client.subscribe(tap._subject, cb=tap._hear)
            yield tap
        finally:
            with contextlib.suppress(nats.errors.Error, OSError, RuntimeError):
                await client.close()

    async def next_gains(self) -> None:
        """Returns while a batch is claimed and not yet acknowledged: the worst time for a fault."""
        self._passing.clear()
        await self._passing.wait()

    async def buffer(self) -> StreamInfo:
        return await self.jetstream.stream_info(self._stream)

    async def slip_in(self, content: bytes) -> None:
        await self.jetstream.publish(self._subject, content)

    async def _hear(self, message: Msg) -> None:
        with contextlib.suppress(DecodeError):
            gains = Gains.FromString(message.data)
            self.seen[gains.batch_id] = gains
        self._passing.set()


async def _expected(_: Exception) -> None:
    """Drills kill NATS."""
