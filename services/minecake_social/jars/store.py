"""This module reads and writes the jars table, and counts the miners who fill each jar."""

from collections import Counter, defaultdict

from minecake.infra.database import Connection
from minecake_social.jars.rules import Jar


async def load(connection: Connection) -> defaultdict[str, Jar]:
    rows = await connection.fetch("SELECT space, filled, notch, opens_ms FROM jars")
    return defaultdict(Jar, {space: Jar(*fields) for space, *fields in rows})


async def save(tx: Connection, space: str, jar: Jar) -> None:
    await tx.execute(
        "INSERT INTO jars (space, filled, notch, opens_ms) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (space) DO UPDATE SET (filled, notch, opens_ms) = ($2, $3, $4)",
        space,
        jar.filled,
        jar.notch,
        jar.opens_ms,
    )


async def miners_since(connection: Connection, since_ms: int) -> Counter[str]:
    """Count the recent miners of each world, its private mines included.

    Someone who only stands in a world does not slow its jar.
    """
    rows = await connection.fetch(
        "SELECT coalesce(world, space) AS space, count(*)"
        " FROM settled_marks JOIN whereabouts USING (holder) WHERE settled_ms >= $1 GROUP BY 1",
        since_ms,
    )
    return Counter({row["space"]: row["count"] for row in rows})


async def open_at(tx: Connection, space: str, opens_ms: int) -> None:
    await tx.execute("UPDATE jars SET opens_ms = $2 WHERE space = $1", space, opens_ms)
