"""Puts an event in the calendar, with its modifier and its fanfare."""

from minecake import events
from minecake.events import Cause
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.modifiers import store as modifier_store
from minecake.modifiers.rules import SALE, SERVER, Modifier, space_scope
from minecake.runtime import inbox
from minecake.runtime.database import lock
from minecake.runtime.work import Work
from minecake_social.events.settings import EventEntry


async def schedule(
    work: Work, cause: Cause, occasion: str, entry: EventEntry, space: str = "", by: str = ""
) -> int | None:
    """Returns when it ends, or None if this occasion has had its event."""
    await lock(work.tx, "events")
    calendar = await events.not_over(work.tx, work.now_ms)
    in_the_way = [e.end_ms for e in calendar if not space or e.space in ("", space)]
    start_ms = max(in_the_way, default=work.now_ms)
    end_ms = start_ms + entry.seconds * 1000
    number = await work.tx.fetchval(
        "INSERT INTO events VALUES (DEFAULT, $1, $2, $3, $4, $5, $6, $7)"
        " ON CONFLICT DO NOTHING RETURNING id",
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

    scope = space_scope(space) if space else SERVER
    modifier = Modifier(SALE, entry.multiplier, f"event:{number}", start_ms, end_ms)
    await modifier_store.remove_ended(work.tx, scope, work.now_ms)
    await modifier_store.put(work.tx, scope, modifier)
    work.touch(scope)

    fanfare = Milestone(
        kind=f"{cause}-event",
        at_ms=start_ms,
        player_name=by,
        space=space,
        number=entry.seconds,
        multiplier=str(entry.multiplier),
    )
    await inbox.put(work.tx, fanfare, start_ms)
    return end_ms
