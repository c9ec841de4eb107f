"""This module reads and writes the tutorials table."""

from collections.abc import Collection

from minecake.base.deeds import Deed
from minecake.infra.database import Connection
from minecake.players.reading import Player
from minecake.runtime import deeds
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.tutorial.rules import RUNNING, Tutorial

_SELECT = "SELECT holder, state, done, feats FROM tutorials WHERE holder = ANY($1)"


async def start(tx: Connection, holder: int, at_ms: int) -> None:
    await tx.execute(
        "INSERT INTO tutorials (holder, started_ms) SELECT holder, $2 FROM players"
        " WHERE holder = $1 ON CONFLICT DO NOTHING",
        holder,
        at_ms,
    )


async def start_if_first_visit(tx: Connection, holder: int, now_ms: int) -> None:
    """Start it for a command that comes before the player's first join has been counted."""
    query = "SELECT started_at = first_joined_at FROM sessions JOIN players USING (holder)"
    if await tx.fetchval(f"{query} WHERE holder = $1", holder):
        await start(tx, holder, now_ms)


async def running(
    connection: Connection, holders: Collection[int], *, to_change: bool = False
) -> dict[int, Tutorial]:
    query = f"{_SELECT} AND state = $2" + (" ORDER BY holder FOR UPDATE" if to_change else "")
    rows = await connection.fetch(query, holders, RUNNING)
    return {holder: Tutorial(*rest) for holder, *rest in rows}


async def latest_feats(connection: Connection) -> list[Deed]:
    """Return those that are not stored yet, without which an instruction would be out of date."""
    return await deeds.waiting_for(connection, "tutorial", ["enter", "sell", "craft"])


async def lock(tx: Connection, holder: int) -> Tutorial | None:
    """Return a player's tutorial, whatever its state."""
    row = await tx.fetchrow(f"{_SELECT} FOR UPDATE", [holder])
    return Tutorial(*row[1:]) if row else None


async def save(tx: Connection, holder: int, tutorial: Tutorial) -> None:
    await tx.execute(
        "UPDATE tutorials SET (state, done, feats) = ($2, $3, $4) WHERE holder = $1",
        holder,
        tutorial.state,
        tutorial.done,
        tutorial.feats,
    )


async def forget(work: UnitOfWork, player: Player) -> None:
    """Delete the row before the erasure locks the holder, which is the order that play takes."""
    await work.tx.execute("DELETE FROM tutorials WHERE holder = $1", player.holder)
