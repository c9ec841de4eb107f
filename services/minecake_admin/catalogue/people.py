"""This module names the players, or the gangs, that a change affects."""

from minecake.infra.database import Connection
from minecake_admin.catalogue.sentences import Value, listed

_NAMED = 5
_TIMEOUT_SECONDS = 60


async def by_key(connection: Connection, query: str, *arguments: object) -> dict[str, Value]:
    """Say who they are for each key, from a query of `holder` and `key`."""
    rows = await connection.fetch(
        f"""
        SELECT key, count(*), (array_agg(name ORDER BY name))[:{_NAMED}] FROM (
            SELECT key, coalesce(p.name, '[' || g.tag || ']') AS name
            FROM (SELECT DISTINCT holder, key FROM ({query}) found) reached
            LEFT JOIN players p USING (holder) LEFT JOIN gangs g USING (holder)
        ) named WHERE name IS NOT NULL GROUP BY key ORDER BY key
        """,
        *arguments,
        timeout=_TIMEOUT_SECONDS,
    )
    return {key: listed(names, count) for key, count, names in rows}
