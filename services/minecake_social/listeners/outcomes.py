"""A listener counts its outcomes in memory, so that a flood costs Postgres one write a second."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from prometheus_client import Counter

from minecake.admin.v1 import integrations_pb2 as pb
from minecake.infra import outages
from minecake.infra.environment import Environment
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork

_MESSAGES = Counter("minecake_listener_messages", "What came from outside", ["listener", "outcome"])
_LONGEST_DETAIL = 80


@dataclass(frozen=True)
class Listener:
    name: str
    port: Callable[[Environment], int]
    """This is 0 while it is off."""
    outcomes: Sequence[str]


async def start_series(runtime: Runtime) -> None:
    for listener in runtime.config.registry.all(Listener):
        for outcome in listener.outcomes:
            _MESSAGES.labels(listener.name, outcome)


class Tally:
    def __init__(self, runtime: Runtime, listener: Listener) -> None:
        self._runtime = runtime
        self._listener = listener.name
        self._unsaved: dict[str, tuple[int, int, str]] = {}
        runtime.every(1, self._save_outcomes)
        runtime.after_jobs.push_async_callback(self._save_at_last)

    def count(self, outcome: str, detail: str = "") -> None:
        _MESSAGES.labels(self._listener, outcome).inc()
        count, _, _ = self._unsaved.get(outcome, (0, 0, ""))
        now_ms = self._runtime.clock.now_ms()
        self._unsaved[outcome] = count + 1, now_ms, printable(detail, _LONGEST_DETAIL)

    async def _save_outcomes(self) -> None:
        if not self._unsaved:
            return
        async with self._runtime.database.connection() as connection:
            saving, self._unsaved = self._unsaved, {}
            await connection.executemany(
                "INSERT INTO listener_outcomes AS o (listener, outcome, count, last_ms, detail)"
                " VALUES ($1, $2, $3, $4, $5) ON CONFLICT (listener, outcome)"
                " DO UPDATE SET (count, last_ms, detail) = (o.count + $3, $4, $5)",
                [(self._listener, outcome, *row) for outcome, row in sorted(saving.items())],
            )

    async def _save_at_last(self) -> None:
        with contextlib.suppress(*outages.OUTAGES):
            await self._save_outcomes()


def printable(text: str, most: int) -> str:
    """Cut a stranger's text, and replace what could be neither stored nor shown."""
    return "".join(letter if letter.isprintable() else "?" for letter in text.strip()[:most])


async def get_listeners(
    work: UnitOfWork, request: pb.GetListenersRequest
) -> pb.GetListenersResponse:
    response = pb.GetListenersResponse()
    for listener in work.config.registry.all(Listener):
        rows = await work.tx.fetch(
            "SELECT outcome, count, last_ms, detail FROM listener_outcomes"
            " WHERE listener = $1 ORDER BY last_ms DESC, outcome",
            listener.name,
        )
        response.listeners.add(
            name=listener.name,
            port=listener.port(work.runtime.environment),
            outcomes=[pb.ListenerOutcome(**row) for row in rows],
        )
    return response
