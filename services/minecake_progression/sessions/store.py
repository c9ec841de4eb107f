"""This module writes the sessions and game_servers tables."""

import secrets
from collections.abc import Sequence

from minecake.base.clock import to_datetime
from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.players.store import save_locale


async def open_session(
    tx: Connection, holder: int, server: str, now_ms: int, *, has_pack: bool
) -> None:
    # Random, so that a database restored from a backup never gives an id a second time.
    session = 1 + secrets.randbelow(2**53 - 1)
    await tx.execute(
        "INSERT INTO sessions (id, holder, server, started_at, has_pack)"
        " VALUES ($1, $2, $3, $4, $5)",
        session,
        holder,
        server,
        to_datetime(now_ms),
        has_pack,
    )


async def save_client(tx: Connection, holder: int, locale: str, *, has_pack: bool) -> None:
    await save_locale(tx, holder, locale)
    await tx.execute("UPDATE sessions SET has_pack = $2 WHERE holder = $1", holder, has_pack)


async def save_permissions(tx: Connection, holder: int, permissions: Sequence[str]) -> None:
    await tx.execute("UPDATE sessions SET permissions = $2 WHERE holder = $1", holder, permissions)


async def close_session(tx: Connection, holder: int) -> None:
    await tx.execute("DELETE FROM sessions WHERE holder = $1", holder)


async def record_heartbeat(
    connection: Connection, servers: Sequence[str], sessions: Sequence[int], now_ms: int
) -> None:
    await connection.execute(
        """
        INSERT INTO game_servers (name, seen_at)
        SELECT name, $3 FROM (
            SELECT unnest($1::text[]) AS name UNION SELECT server FROM sessions WHERE id = ANY($2)
        ) heard ORDER BY name
        ON CONFLICT (name) DO UPDATE SET seen_at = $3
        """,
        servers,
        sessions,
        to_datetime(now_ms),
    )


async def prune_servers(tx: Connection, now_ms: int) -> None:
    """Forget the game servers that went silent long ago, unless they still have a session."""
    is_gone = "seen_at < $1 AND name NOT IN (SELECT server FROM sessions)"
    await pruning.prune(tx, "game_servers", is_gone, to_datetime(now_ms - pruning.KEPT_MS))


async def lock_silent_since(tx: Connection, since_ms: int, limit: int) -> list[int]:
    """Lock the sessions whose game server has been silent since then, and return their holders."""
    rows = await tx.fetch(
        """
        SELECT holder FROM sessions s LEFT JOIN game_servers g ON g.name = s.server
        WHERE greatest(s.started_at, g.seen_at) < $1
        LIMIT $2 FOR UPDATE OF s SKIP LOCKED
        """,
        to_datetime(since_ms),
        limit,
    )
    return [row["holder"] for row in rows]
