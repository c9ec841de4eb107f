"""A JetStream stream holds gains from their acknowledgement until they are in Postgres.

It has no consumer. Readers fetch messages by sequence and economy purges what it has settled, so
nothing is ever out for delivery to a replica that died or froze.
"""

import asyncio
import contextlib
import json
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from google.protobuf.message import DecodeError
from nats.js import api
from nats.js.errors import APIError, NoStreamResponseError, NotFoundError
from prometheus_client import Gauge

from minecake.infra import subjects
from minecake.infra.bus import Bus
from minecake.infra.environment import Environment, SetupError
from minecake.infra.outages import Unavailable
from minecake.infra.pipeline import Pipeline
from minecake.internal.v1.swings_pb2 import Gains

NEARLY_FULL = 0.8
"""Batches stop here, so that those already claimed still find room."""

CLAIM_TO_GAINS_SECONDS = 1
"""Mining gives up on a batch whose gains are not stored this long after it began to claim."""

_PAGE = 128
_GET_SECONDS = 2
_PUBLISH_SECONDS = 0.8
_FULLNESS_LASTS_SECONDS = 2
_FULLNESS = Gauge("minecake_gains_buffer_ratio", "How full the gains buffer is")


@dataclass(frozen=True)
class Stored:
    sequence: int
    """This is not an identity: after a power cut, JetStream can give it to a second message."""
    content: bytes


class GainsBuffer:
    def __init__(self, bus: Bus, environment: Environment) -> None:
        self._bus = bus
        self._environment = environment
        self._name = f"{environment.namespace}_gains"
        self._jetstream = bus.client.jetstream(timeout=_GET_SECONDS)
        self._pipeline = Pipeline(bus.client)
        self._direct_get = f"{api.DEFAULT_PREFIX}.DIRECT.GET.{self._name}"
        self._has_room_until = 0.0
        self._highest = 0
        self.gap = range(0)
        """This process saw these sequences stored, and has since found the stream behind them."""

    async def declare(self) -> None:
        config = api.StreamConfig(
            name=self._name,
            subjects=[self._bus.subject(subjects.GAINS)],
            storage=api.StorageType.FILE,
            discard=api.DiscardPolicy.NEW,
            max_bytes=self._environment.gains_max_bytes,
            num_replicas=self._environment.gains_replicas,
            allow_direct=True,
        )
        try:
            try:
                await self._jetstream.update_stream(config)
            except NotFoundError:
                await self._jetstream.add_stream(config)
        except APIError as error:
            if "insufficient storage" not in (error.description or ""):
                raise
            raise SetupError(
                f"NATS has no room for a gains buffer of {config.max_bytes} bytes: give it more "
                "disk or a larger max_file_store, or lower MINECAKE_GAINS_MAX_BYTES"
            ) from error

    async def state(self) -> api.StreamState:
        self._bus.check_connected()
        highest = self._highest
        try:
            info = await self._jetstream.stream_info(self._name)
        except NotFoundError:
            await self.declare()
            info = await self._jetstream.stream_info(self._name)
        if info.cluster and info.cluster.name and not info.cluster.leader:
            raise Unavailable("the gains buffer has no leader")  # a replica may lag
        self._follow(highest, info.state.last_seq + 1, info.state.last_seq)
        return info.state

    async def measure(self) -> None:
        fullness = (await self.state()).bytes / self._environment.gains_max_bytes
        _FULLNESS.set(fullness)
        lasts = _FULLNESS_LASTS_SECONDS if fullness < NEARLY_FULL else 0
        self._has_room_until = time.monotonic() + lasts

    def check_room(self) -> None:
        """Raise unless the buffer has room.

        Call this before claiming blocks, in a process that runs `measure` regularly.
        """
        if time.monotonic() >= self._has_room_until:
            raise Unavailable("the gains buffer is nearly full, or out of reach")

    async def add_all(self, encoded_gains: Sequence[bytes]) -> None:
        """Return once JetStream has stored these Gains. Adding a batch again pays nothing more."""
        self._bus.check_connected()
        subject = self._bus.subject(subjects.GAINS)
        highest = self._highest
        for reply in await self._pipeline.request_all(subject, encoded_gains, _PUBLISH_SECONDS):
            if not reply.data:
                raise NoStreamResponseError
            if "error" in (stored := json.loads(reply.data)):
                raise APIError.from_error(stored["error"])
            self._follow(highest, stored["seq"], stored["seq"])

    async def numbered(self, sequence: int) -> Gains | None:
        """Return the gains that have this sequence, if they are still there and can be read."""
        with contextlib.suppress(DecodeError):
            if stored := await self._get(sequence):
                return Gains.FromString(stored.content)
        return None

    async def last(self) -> Gains | None:
        """Return the newest gains, if there are any. This does not create the stream."""
        with contextlib.suppress(NotFoundError, DecodeError):
            message = await self._jetstream.get_last_msg(
                self._name, self._bus.subject(subjects.GAINS)
            )
            return Gains.FromString(message.data or b"")
        return None

    async def read(self, first: int, last: int) -> AsyncIterator[list[Stored]]:
        """Yield the messages that are still there between these sequences, a page at a time."""
        for start in range(first, last + 1, _PAGE):
            page = range(start, min(start + _PAGE, last + 1))
            requests = [b'{"seq":%d}' % sequence for sequence in page]
            replies = await self._pipeline.request_all(self._direct_get, requests, _GET_SECONDS)
            found = dict(zip(page, (reply.data for reply in replies), strict=True))
            missing = [sequence for sequence, content in found.items() if not content]
            again = dict(zip(missing, await asyncio.gather(*map(self._get, missing)), strict=True))
            each = (again.get(sequence, Stored(sequence, found[sequence])) for sequence in page)
            yield [stored for stored in each if stored]

    async def read_all(self) -> AsyncIterator[Stored]:
        """Read every message that is in the buffer now."""
        state = await self.state()
        async for page in self.read(max(state.first_seq, 1), state.last_seq):
            for stored in page:
                yield stored

    async def still_holds(self, stored: Stored) -> bool:
        return await self._get(stored.sequence) == stored

    async def purge_through(self, last: Stored) -> None:
        if await self.still_holds(last):
            await self._jetstream.purge_stream(self._name, seq=last.sequence + 1)

    def _follow(self, highest_before: int, first_free: int, last: int) -> None:
        """Note a gap if a request found a sequence free that was taken before it was sent."""
        if highest_before > self._highest:
            return  # another request has just noted it
        if first_free <= highest_before:
            self.gap = range(first_free, self._highest + 1)
            self._highest = last
        self._highest = max(self._highest, last)

    async def _get(self, sequence: int) -> Stored | None:
        # A direct get is quick, but may ask a replica that lags: only the leader can say "gone".
        for direct in (True, False):
            with contextlib.suppress(NotFoundError):
                message = await self._jetstream.get_msg(self._name, sequence, direct=direct)
                return Stored(sequence, message.data or b"")
        return None
