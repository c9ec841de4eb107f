"""Features provide these to show operators what they hold. The admin service hosts them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from google.protobuf.message import Message
from prometheus_client import Gauge

from minecake.admin.v1.players_pb2 import Factor, ShowPlayerResponse
from minecake.ledger.assets import Holdings
from minecake.modifiers.rules import Modifier, gain_of
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork

PAGE = 50
"""An operator's list has at most this many rows."""

FOUNDED = Gauge("minecake_founded", "What players have founded or made, by kind", ["kind"])
RUNNING = Gauge("minecake_running", "1 while a round or a season runs", ["what"])

Readings = Mapping[tuple[str, ...], float]
"""These are a gauge's values, by their labels."""
Row = Sequence[str | int | Decimal]
Table = tuple[Row, Iterable[Row]]
"""A table is its headings and its rows."""


@dataclass(frozen=True)
class ReportPart:
    """A feature fills in its own fields of the answer to an operator's request of this type."""

    request: type[Message]
    fill: Callable[[UnitOfWork, Any, Any], Awaitable[None]]


@dataclass(frozen=True)
class PlayerReportPart:
    fill: Callable[[UnitOfWork, Player, Holdings, ShowPlayerResponse], Awaitable[None]]


@dataclass(frozen=True)
class Collectible:
    """Operators see who has each of these, and at what level."""

    kind: str
    query: str
    """This SQL gives every `holder`, `key` and `level`."""


@dataclass(frozen=True)
class Measure:
    """The admin service sets a gauge from this every few seconds. Features may share a gauge."""

    gauge: Gauge
    read: Callable[[UnitOfWork], Awaitable[Readings]]


@dataclass(frozen=True)
class CsvTable:
    name: str
    read: Callable[[UnitOfWork, int], Awaitable[Table]]
    """This is given the most rows that it may return."""


@dataclass(frozen=True)
class Erasure:
    """This runs as a player is erased, for what no foreign key removes."""

    forget: Callable[[UnitOfWork, Player], Awaitable[None]]


def counted(gauge: Gauge, query: str, *labels: str) -> Measure:
    """Measure the one number that a query gives."""

    async def read(work: UnitOfWork) -> Readings:
        return {labels: await work.tx.fetchval(query)}

    return Measure(gauge, read)


def factor_message(m: Modifier) -> Factor:
    return Factor(
        stat=gain_of(m.stat), source=m.source, value=plain_decimal(m.value), end_ms=m.end_ms
    )


def plain_decimal(number: Decimal) -> str:
    return f"{number.normalize():f}"


def search_text(typed: str) -> str:
    """Cut what an operator searches for. A text that cannot be printed finds nothing."""
    text = typed.strip()[:64]
    return text if text.isprintable() else "\n"
