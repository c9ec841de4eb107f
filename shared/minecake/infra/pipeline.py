"""Send many NATS requests at once. The library's own way costs a task and a timer for each."""

import asyncio
import itertools
from collections.abc import Sequence

from nats.aio.client import Client
from nats.aio.msg import Msg


class Pipeline:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._inbox = ""
        self._subscribing = asyncio.Lock()
        self._numbers = itertools.count()
        self._awaited: dict[str, asyncio.Future[Msg]] = {}

    async def request_all(
        self, subject: str, payloads: Sequence[bytes], seconds: float
    ) -> list[Msg]:
        """Return the replies in order. One with no data has a `Status` header that says why."""
        async with asyncio.timeout(seconds):
            inbox = self._inbox or await self._subscribe()
            awaited = {f"{inbox}.{next(self._numbers)}": asyncio.Future[Msg]() for _ in payloads}
            self._awaited |= awaited
            try:
                for reply, payload in zip(awaited, payloads, strict=True):
                    await self._client.publish(subject, payload, reply)
                return [await answer for answer in awaited.values()]
            finally:
                for reply in awaited:
                    del self._awaited[reply]

    async def _subscribe(self) -> str:
        async def hear(message: Msg) -> None:
            if (answer := self._awaited.get(message.subject)) and not answer.done():
                answer.set_result(message)

        async with self._subscribing:
            if not self._inbox:
                inbox = self._client.new_inbox()
                await self._client.subscribe(f"{inbox}.*", cb=hear)
                self._inbox = inbox
        return self._inbox
