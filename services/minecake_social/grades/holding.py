"""The time of a grade adds up with each order, and a refund takes its share away."""

from minecake.base.phrases import Phrase
from minecake.infra.database import Connection, lock
from minecake.modifiers.rules import player_scope
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.grades.settings import GradesSettings

_ENDED_AT_ONCE = 100


async def ends_of(connection: Connection, holder: int) -> dict[str, int]:
    rows = await connection.fetch("SELECT key, end_ms FROM grades WHERE holder = $1", holder)
    return {row[0]: row[1] for row in rows}


async def extend(work: UnitOfWork, holder: int, key: str, length_ms: int) -> int:
    """Give a player a grade for this much longer, and return when it then ends."""
    await lock(work.tx, f"grades {holder}")
    end_ms: int | None = await work.tx.fetchval(
        "UPDATE grades SET end_ms = greatest(end_ms, $3) + $4"
        " WHERE (holder, key) = ($1, $2) RETURNING end_ms",
        holder,
        key,
        work.now_ms,
        length_ms,
    )
    if end_ms is None:
        end_ms = work.now_ms + length_ms
        insert = "INSERT INTO grades (holder, key, end_ms) VALUES ($1, $2, $3)"
        await work.tx.execute(insert, holder, key, end_ms)
        grade = work.config[GradesSettings].grades[key]
        await work.run_in_console(holder, grade.console, f"grade:{key}")
        work.refresh_snapshot(player_scope(holder))
    return end_ms


async def shorten(work: UnitOfWork, holder: int, key: str, length_ms: int) -> None:
    end_ms = await work.tx.fetchval(
        "UPDATE grades SET end_ms = end_ms - $3 WHERE (holder, key) = ($1, $2) RETURNING end_ms",
        holder,
        key,
        length_ms,
    )
    if end_ms is not None and end_ms <= work.now_ms:
        await _end(work, holder, key)


async def end_expired_grades(work: UnitOfWork) -> None:
    for holder, key in await work.tx.fetch(
        "SELECT holder, key FROM grades WHERE end_ms <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED",
        work.now_ms,
        _ENDED_AT_ONCE,
    ):
        await _end(work, holder, key)


async def _end(work: UnitOfWork, holder: int, key: str) -> None:
    await work.tx.execute("DELETE FROM grades WHERE (holder, key) = ($1, $2)", holder, key)
    work.refresh_snapshot(player_scope(holder))
    if grade := work.config[GradesSettings].grades.get(key):
        await work.run_in_console(holder, grade.console_at_end, f"grade:{key}")
        await work.tell_or_keep([holder], Phrase("grade.ended", grade=grade))
