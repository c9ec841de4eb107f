"""This module puts events in the calendar, each with its modifier and its announcement."""

from minecake.infra import inbox
from minecake.infra.database import lock
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.modifiers import events
from minecake.modifiers import store as modifier_store
from minecake.modifiers.events import Cause, Event
from minecake.modifiers.rules import SALE, SERVER, Modifier, space_scope
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.events.settings import EventEntry


async def schedule(
    work: UnitOfWork, cause: Cause, occasion: str, entry: EventEntry, space: str = "", by: str = ""
) -> Event | None:
    """Queue an event after those that it would overlap, or return None if its occasion had one."""
    await lock(work.tx, "events")
    calendar = await events.not_over(work.tx, work.now_ms)
    overlapping_ends = [e.end_ms for e in calendar if not space or e.space in ("", space)]
    start_ms = max(overlapping_ends, default=work.now_ms)
    end_ms = start_ms + entry.seconds * 1000
    number = await work.tx.fetchval(
        "INSERT INTO events (cause, occasion, space, player_name, multiplier, start_ms, end_ms)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING id",
        cause,
        occasion,
        space,
        by,
        entry.multiplier,
        start_ms,
        end_ms,
    )
    if number is None:
        return None

    event = Event(number, cause, space, by, entry.multiplier, start_ms, end_ms)
    modifier = Modifier(SALE, entry.multiplier, f"event:{number}", start_ms, end_ms)
    await modifier_store.remove_ended(work.tx, _scope(event), work.now_ms)
    await modifier_store.put(work.tx, _scope(event), modifier)
    work.refresh_snapshot(_scope(event))
    await inbox.put(work.tx, _start_milestone(event), start_ms)
    return event


async def stop(work: UnitOfWork, number: int) -> Event | None:
    """End an event now and return it, or return None if it is already over."""
    await lock(work.tx, "events")
    event = next((e for e in await events.not_over(work.tx, work.now_ms) if e.id == number), None)
    if event:
        await work.tx.execute("UPDATE events SET end_ms = $2 WHERE id = $1", number, work.now_ms)
        await modifier_store.remove(work.tx, _scope(event), f"event:{number}")
        work.refresh_snapshot(_scope(event))
        await inbox.withdraw(work.tx, _start_milestone(event))
    return event


def _scope(event: Event) -> str:
    return space_scope(event.space) if event.space else SERVER


def _start_milestone(event: Event) -> Milestone:
    return Milestone(
        kind=f"{event.cause}-event",
        at_ms=event.start_ms,
        player_name=event.player_name,
        space=event.space,
        number=(event.end_ms - event.start_ms) // 1000,
        multiplier=f"{event.multiplier.normalize():f}",
    )


async def forget_name(work: UnitOfWork, player: Player) -> None:
    await work.tx.execute("UPDATE events SET player_name = '?' WHERE player_name = $1", player.name)
