"""A feature that counts what players do takes it all as deeds, in order, from one subscriber."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import cast

from google.protobuf.message import Message

from minecake.base.deeds import Deed, Kind
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.infra import inbox
from minecake.infra.database import Connection
from minecake.internal.v1.inbox_pb2 import Crafted, Deeds, RankedUp, Sold
from minecake.runtime.subscriptions import Subscriber, topic_of
from minecake.runtime.unit_of_work import UnitOfWork

_AT_ONCE = 50
_LARGEST = 2**63 - 1


def of(at_ms: int, deeds: Iterable[tuple[int, Kind, str, int]]) -> Deeds:
    """Build the event, from each deed's holder, kind, what it is of, and amount."""
    columns: dict[tuple[str, str], tuple[list[int], list[int]]] = {}
    for holder, kind, what, amount in deeds:
        holders, amounts = columns.setdefault((kind, what), ([], []))
        holders.append(holder)
        amounts.append(min(amount, _LARGEST))
    event = Deeds(at_ms=at_ms)
    for (name, what), (holders, amounts) in columns.items():
        event.columns.add(kind=name, of=what, holders=holders, amounts=amounts)
    return event


async def record(work: UnitOfWork, holders: Iterable[int], kind: Kind, what: str = "") -> None:
    """Say that each of these players has just done one thing."""
    await work.emit(of(work.now_ms, ((holder, kind, what, 1) for holder in holders)))


def subscriber(
    handle: Callable[[UnitOfWork, Sequence[Deed]], Awaitable[None]],
    kinds: Collection[Kind],
    *,
    system: str = "",
) -> Subscriber[Deeds]:
    """Have one replica at a time handle these kinds. While the system is off, none is counted.

    The player of a deed may have been erased since.
    """

    def converted(config: Config, event: Message) -> Deeds | None:
        return _selected(event, kinds) if not system or is_on(config, system) else None

    async def handle_events(work: UnitOfWork, events: Sequence[Deeds]) -> None:
        if not system or is_on(work.config, system):
            await handle(work, [deed for event in events for deed in _listed(event)])

    handle_events.__name__ = handle.__name__
    return Subscriber(
        Deeds, handle_events, converted=converted, at_once=_AT_ONCE, lock=handle.__name__
    )


async def waiting_for(connection: Connection, feature: str, kinds: Collection[Kind]) -> list[Deed]:
    """Return the latest deeds of these kinds that a feature has not handled yet."""
    events = await inbox.peek(connection, Deeds, topic_of(Deeds, feature), _AT_ONCE)
    selected = filter(None, (_selected(event, kinds) for event in events))
    return [deed for event in selected for deed in _listed(event)]


def _selected(event: Message, kinds: Collection[str]) -> Deeds | None:
    match event:
        case Sold():
            event = of(event.at_ms, [(event.holder, "sell", "", event.total)])
        case Crafted():
            event = of(event.at_ms, [(event.holder, "craft", event.item, event.count)])
        case RankedUp():
            holder = event.holder
            event = of(event.at_ms, [(holder, "rank", key, 1) for key in event.ranks])
    if not isinstance(event, Deeds):
        return None
    columns = [column for column in event.columns if column.kind in kinds]
    return Deeds(at_ms=event.at_ms, columns=columns) if columns else None


def _listed(event: Deeds) -> Iterable[Deed]:
    at_ms = event.at_ms
    for column in event.columns:
        kind, what = cast(Kind, column.kind), column.of
        for holder, amount in zip(column.holders, column.amounts, strict=True):
            yield Deed(holder, at_ms, kind, what, amount)
