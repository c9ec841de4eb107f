"""Features provide these to show operators what they hold. The admin service hosts them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from google.protobuf.message import Message
from prometheus_client import Gauge

from minecake.admin.v1.players_pb2 import Factor, ShowPlayerResponse, Transaction
from minecake.base.phrases import Phrase, Value
from minecake.base.values import Names
from minecake.config.model import Config
from minecake.config.texts import LOCALES
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.ledger.history import Line
from minecake.modifiers.rules import Modifier, gain_of
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.translator import OperatorTranslator, plain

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
    """A feature ends what an erased player has under way, and tells operators beforehand."""

    forget: Callable[[UnitOfWork, Player], Awaitable[None]] | None = None
    """This deals with what no foreign key removes. Their account and escrows are emptied next."""
    foretell: Callable[[UnitOfWork, Player], Awaitable[Sequence[Phrase]]] | None = None
    """This gives an `erasure.*` sentence for each thing, which must not name the player."""


@dataclass(frozen=True)
class Undoable:
    """Transactions of this kind change nothing outside the ledger, so operators may undo them.

    Any other is refused, with the text `operator.undo.kind.<kind>` if there is one.
    """

    kind: str


def counted(gauge: Gauge, query: str, *labels: str) -> Measure:
    """Measure the one number that a query gives."""

    async def read(work: UnitOfWork) -> Readings:
        return {labels: await work.tx.fetchval(query)}

    return Measure(gauge, read)


def factor_message(m: Modifier) -> Factor:
    return Factor(
        stat=gain_of(m.stat), source=m.source, value=plain_decimal(m.value), end_ms=m.end_ms
    )


def transaction_message(line: Line) -> Transaction:
    return Transaction(
        id=line.id,
        kind=line.kind,
        time_ms=line.at_ms,
        changes=assets.by_key(line.changes.items()),
        other=line.other,
        note=line.note,
        undone_by=line.undone_by,
        other_uuid=line.other_uuid,
        other_is_erased=line.other_is_erased,
    )


def plain_decimal(number: Decimal) -> str:
    return f"{number.normalize():f}"


@dataclass(frozen=True)
class NoteNames:
    """A feature writes keys in the notes of these kinds of transaction. This gives their names."""

    kinds: Sequence[str]
    by_key: Callable[[Config], Mapping[str, Names]]


def in_each_language(config: Config, phrase: Value) -> dict[str, str]:
    """Write a phrase as plain text, by language."""
    return {locale: plain(OperatorTranslator(config, locale).show(phrase)) for locale in LOCALES}
