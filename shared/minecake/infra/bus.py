"""The bus carries requests and broadcasts between services, over NATS."""

import asyncio
import contextlib
import itertools
import struct
import time
from collections.abc import Awaitable, Callable

import nats.errors
from google.protobuf.message import Message
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from prometheus_client import Histogram

from minecake.base.refusal import RemoteRefusal
from minecake.infra import outages
from minecake.infra.tls import Tls
from minecake.internal.v1.bus_pb2 import Answer
from minecake.v1.refusal_pb2 import Reason, Refusal

MAX_IN_FLIGHT = 512
"""Each subject has this many, so that a flood of one request crowds out no other."""
CALL_SECONDS = 6

# A request starts with the Unix time after which it must not run. A replica that was frozen would
# otherwise do a call whose resend has since been refused.
_DEADLINE = struct.Struct("<d")
_LEAST_SECONDS = 3  # room for machines' clocks to differ

LATENCY_BUCKETS = (0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_ANSWERED = Histogram(
    "minecake_request_seconds", "Bus requests", ["subject", "outcome"], buckets=LATENCY_BUCKETS
)


class Bus:
    def __init__(self, namespace: str, explain: Callable[[str, Exception], Refusal]) -> None:
        self.client = Client()
        self._namespace = namespace
        self._explain = explain
        self._served: list[Subscription] = []
        self._in_flight: list[set[asyncio.Task[None]]] = []

    async def connect(self, urls: str, name: str, tls: Tls | None = None) -> None:
        async def on_error(error: Exception) -> None:
            outages.report("nats", error)

        await self.client.connect(
            urls.split(","),
            name=name,
            tls=tls.context if tls else None,
            error_cb=on_error,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.25,  # type: ignore[arg-type]  # any number of seconds works
            ping_interval=5,
            max_outstanding_pings=2,
        )

    def subject(self, name: str) -> str:
        return f"{self._namespace}.{name}"

    def check_connected(self) -> None:
        """Raise while disconnected, since the client would keep a message and send it later."""
        if not self.client.is_connected:
            raise outages.Unavailable("NATS is not connected")

    async def publish(self, name: str, payload: bytes = b"") -> None:
        self.check_connected()
        await self.client.publish(self.subject(name), payload)

    async def request(self, name: str, payload: bytes, seconds: float) -> bytes:
        self.check_connected()
        deadline = _DEADLINE.pack(time.time() + max(seconds, _LEAST_SECONDS))
        reply = await self.client.request(self.subject(name), deadline + payload, timeout=seconds)
        answer = Answer.FromString(reply.data)
        if answer.HasField("refusal"):
            raise RemoteRefusal(answer.refusal)
        return answer.payload

    async def call(self, name: str, request: Message) -> bytes:
        """Pass on a call of the public or the admin API."""
        return await self.request(name, request.SerializeToString(), CALL_SECONDS)

    async def listen(
        self, name: str, hear: Callable[[bytes], Awaitable[None]], *, shared: bool = False
    ) -> None:
        """Hear messages one at a time: every one, or if `shared`, this replica's share."""

        async def on_message(message: Msg) -> None:
            try:
                await hear(message.data)
            except Exception as error:
                outages.report(name, error)

        outages.start_series(name)
        queue = "replicas" if shared else ""
        await self.client.subscribe(self.subject(name), queue, cb=on_message)

    async def serve(self, name: str, handle: Callable[[bytes], Awaitable[bytes]]) -> None:
        """Answer requests concurrently, sharing them with the service's other replicas."""

        in_flight: set[asyncio.Task[None]] = set()

        async def on_message(message: Msg) -> None:
            if len(in_flight) >= MAX_IN_FLIGHT:
                busy = self._explain(name, outages.Unavailable("too many requests at once"))
                await self._respond(message, Answer(refusal=busy))
                return
            task = asyncio.create_task(self._answer(name, handle, message))
            in_flight.add(task)
            task.add_done_callback(in_flight.discard)

        self._in_flight.append(in_flight)
        outages.start_series(name)
        _ANSWERED.labels(name, "unknown")  # the rare outcome, whose first must be an increase
        subject = self.subject(name)
        self._served.append(await self.client.subscribe(subject, "replicas", cb=on_message))

    async def stop_serving(self) -> None:
        """Take no more requests, and answer those already taken."""
        if self.client.is_connected:
            with contextlib.suppress(*outages.OUTAGES):
                async with asyncio.timeout(2):
                    await asyncio.gather(*map(Subscription.drain, self._served))
        await asyncio.gather(*itertools.chain(*self._in_flight))

    async def close(self) -> None:
        if self.client.is_connected or self.client.is_reconnecting:
            with contextlib.suppress(*outages.OUTAGES, RuntimeError):
                await self.client.close()

    async def _answer(
        self, name: str, handle: Callable[[bytes], Awaitable[bytes]], message: Msg
    ) -> None:
        started = time.perf_counter()
        try:
            if (seconds := _DEADLINE.unpack_from(message.data)[0] - time.time()) <= 0:
                raise outages.Unavailable("a request came too late, or two clocks differ")
            async with asyncio.timeout(seconds):
                answer = Answer(payload=await handle(message.data[_DEADLINE.size :]))
            outcome = "done"
        except Exception as error:
            answer = Answer(refusal=self._explain(name, error))
            unknown = answer.refusal.reason == Reason.REASON_UNAVAILABLE
            outcome = "unknown" if unknown else "refused"
        _ANSWERED.labels(name, outcome).observe(time.perf_counter() - started)
        await self._respond(message, answer)

    async def _respond(self, message: Msg, answer: Answer) -> None:
        try:
            await self.client.publish(message.reply, answer.SerializeToString())
        except nats.errors.Error as error:
            outages.report("answering", error)
