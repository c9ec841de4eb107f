"""This module reads and writes the tutorials table."""

from collections.abc import Collection

from minecake.infra.database import Connection
from minecake_progression.tutorial.rules import RUNNING, Tutorial

_SELECT = "SELECT holder, state, done, feats FROM tutorials WHERE holder = ANY($1)"


async def start(tx: Connection, holder: int, at_ms: int) -> None:
    await tx.execute(
        "INSERT INTO tutorials (holder, started_ms) SELECT holder, $2 FROM players"
        " WHERE holder = $1 ON CONFLICT DO NOTHING",
        holder,
        at_ms,
    )


async def running(
    connection: Connection, holders: Collection[int], *, to_change: bool = False
) -> dict[int, Tutorial]:
    query = f"{_SELECT} AND state = $2" + (" ORDER BY holder FOR UPDATE" if to_change else "")
    rows = await connection.fetch(query, holders, RUNNING)
    return {holder: Tutorial(*rest) for holder, *rest in rows}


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
