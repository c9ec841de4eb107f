"""Reads the events that multiply what is mined. Social writes them."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from minecake.runtime.database import Connection

Cause = Literal["jar", "cake"]


@dataclass(frozen=True)
class Event:
    id: int
    cause: Cause
    space: str
    """Empty when it covers all worlds."""
    player_name: str
    """Who caused it, if one player did."""
    multiplier: Decimal
    start_ms: int
    end_ms: int


async def not_over(connection: Connection, now_ms: int) -> list[Event]:
    """Those that run and those that wait their turn, in the order of their starts."""
    rows = await connection.fetch(
        "SELECT id, cause, space, player_name, multiplier, start_ms, end_ms FROM events"
        " WHERE end_ms > $1 ORDER BY start_ms, id",
        now_ms,
    )
    return [Event(*row) for row in rows]


async def running(connection: Connection, now_ms: int) -> list[Event]:
    return [event for event in await not_over(connection, now_ms) if event.start_ms <= now_ms]
