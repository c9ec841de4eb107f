"""This module reads and writes operators' entries, and the marks of all entries."""

import functools
from typing import NamedTuple

from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.calendar import rules
from minecake_social.calendar.settings import CalendarSettings, Entry

LOCK = "calendar"


class Mark(NamedTuple):
    due_ms: int
    """No occurrence up to this instant is still to be fired."""
    outcome: str = ""
    """This is empty until an occurrence has come."""


class Planned(NamedTuple):
    id: int
    """This is 0 for an entry of calendar.yml."""
    name: str
    """This is its key, or # and its id."""
    entry: Entry
    mark: Mark | None


async def entries(work: UnitOfWork) -> list[Planned]:
    rows = await work.tx.fetch("SELECT entry, due_ms, outcome FROM calendar_marks")
    marks = {name: Mark(due_ms, outcome) for name, due_ms, outcome in rows}
    stored = await work.tx.fetch("SELECT id, entry FROM calendar_entries ORDER BY id")
    each = [(0, key, entry) for key, entry in work.config[CalendarSettings].entries.items()]
    each += [(number, f"#{number}", _parsed(entry)) for number, entry in stored]
    return [Planned(number, name, entry, marks.get(name)) for number, name, entry in each]


async def add(work: UnitOfWork, entry: Entry, from_ms: int) -> Planned:
    """Store an entry, whose occurrences before an instant do not count."""
    number = await work.tx.fetchval(
        "INSERT INTO calendar_entries (entry, planned_ms) VALUES ($1, $2) RETURNING id",
        entry.model_dump_json(by_alias=True, exclude_defaults=True),
        work.now_ms,
    )
    mark = Mark(from_ms - 1)
    await save_mark(work.tx, f"#{number}", mark)
    return Planned(number, f"#{number}", entry, mark)


async def remove(tx: Connection, number: int) -> Entry | None:
    await tx.execute("DELETE FROM calendar_marks WHERE entry = $1", f"#{number}")
    removed = await tx.fetchval(
        "DELETE FROM calendar_entries WHERE id = $1 RETURNING entry", number
    )
    return _parsed(removed) if removed else None


async def save_mark(tx: Connection, name: str, mark: Mark) -> None:
    await tx.execute(
        "INSERT INTO calendar_marks (entry, due_ms, outcome) VALUES ($1, $2, $3)"
        " ON CONFLICT (entry) DO UPDATE SET (due_ms, outcome) = ($2, $3)",
        name,
        *mark,
    )


def next_start(work: UnitOfWork, planned: Planned) -> int | None:
    after_ms = planned.mark.due_ms if planned.mark else work.now_ms
    after_ms = max(after_ms, work.now_ms - 5000)  # one that is due is about to fire
    return next(rules.starts(planned.entry.timing, zone_of(work.config), after_ms), None)


async def prune_entries(work: UnitOfWork) -> None:
    """Forget operators' entries that are long over, and the marks of entries that are gone."""
    before_ms = work.now_ms - pruning.KEPT_MS
    each = await entries(work)
    for one in each:
        if one.id and one.mark and one.mark.due_ms < before_ms and not next_start(work, one):
            await remove(work.tx, one.id)
    is_gone = "due_ms < $1 AND entry <> ALL($2)"
    await pruning.prune(work.tx, "calendar_marks", is_gone, before_ms, [one.name for one in each])


@functools.lru_cache(maxsize=512)
def _parsed(stored: str) -> Entry:
    return Entry.model_validate_json(stored)
