"""Modifiers in Postgres. After `put` or `remove`, call `work.touch(scope)` for mining to see it."""

from collections.abc import Collection

from minecake.modifiers.rules import Modifier, scopes_for
from minecake.runtime.database import Connection


async def put(tx: Connection, scope: str, modifier: Modifier) -> None:
    """Replaces whatever the same source gave this scope on the same stat."""
    await tx.execute(
        """
        INSERT INTO modifiers (scope, stat, source, value, start_ms, end_ms)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (scope, stat, source) DO UPDATE SET (value, start_ms, end_ms) = ($4, $5, $6)
        """,
        scope,
        modifier.stat,
        modifier.source,
        modifier.value,
        modifier.start_ms,
        modifier.end_ms,
    )


async def remove(tx: Connection, scope: str, source: str) -> None:
    await tx.execute("DELETE FROM modifiers WHERE scope = $1 AND source = $2", scope, source)


async def remove_all(tx: Connection, scope: str) -> None:
    await tx.execute("DELETE FROM modifiers WHERE scope = $1", scope)


async def remove_ended(tx: Connection, scope: str, now_ms: int) -> None:
    await tx.execute("DELETE FROM modifiers WHERE scope = $1 AND end_ms <= $2", scope, now_ms)


async def of_scopes(connection: Connection, scopes: Collection[str]) -> dict[str, list[Modifier]]:
    by_scope: dict[str, list[Modifier]] = {scope: [] for scope in scopes}
    rows = await connection.fetch(
        "SELECT scope, stat, value, source, start_ms, end_ms FROM modifiers"
        " WHERE scope = ANY($1) ORDER BY source",
        scopes,
    )
    for scope, *fields in rows:
        by_scope[scope].append(Modifier(*fields))
    return by_scope


async def reaching(connection: Connection, holder: int, space: str) -> list[Modifier]:
    """Those of a player, of where they are and of the server."""
    by_scope = await of_scopes(connection, scopes_for(holder, space))
    return [modifier for modifiers in by_scope.values() for modifier in modifiers]


async def bump_versions(tx: Connection, scopes: Collection[str]) -> None:
    if scopes:
        await tx.execute(
            "INSERT INTO snapshot_versions AS v SELECT unnest($1::text[]), 1"
            " ON CONFLICT (scope) DO UPDATE SET version = v.version + 1",
            sorted(scopes),
        )
