"""A player's console commands are kept from when they are earned until they are confirmed.

A command goes to the game server that its player is on. From then on it belongs to that server,
which may have run it, so only an operator can offer it to another.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from minecake.base.server_commands import line_for
from minecake.infra.database import Connection

AT_ONCE = 100


class Taken(NamedTuple):
    token: UUID
    line: str
    uuid: UUID


async def add(
    tx: Connection, holder: int, templates: Sequence[str], cause: str, now_ms: int
) -> None:
    if templates:
        await tx.execute(
            "INSERT INTO server_commands (holder, template, cause, earned_ms)"
            " SELECT $1, template, $3, $4"
            " FROM unnest($2::text[]) WITH ORDINALITY AS t (template, place) ORDER BY place",
            holder,
            templates,
            cause,
            now_ms,
        )


async def withdraw(tx: Connection, holder: int, cause: str) -> list[str]:
    """Remove a cause's commands that no game server has ever taken, and return them in order."""
    rows = await tx.fetch(
        "WITH gone AS (DELETE FROM server_commands WHERE (holder, cause) = ($1, $2)"
        " AND taken_ms IS NULL RETURNING id, template) SELECT template FROM gone ORDER BY id",
        holder,
        cause,
    )
    return [row[0] for row in rows]


async def servers_with_work(connection: Connection) -> list[str]:
    rows = await connection.fetch(
        "SELECT DISTINCT coalesce(c.server, s.server) FROM server_commands c"
        " LEFT JOIN sessions s USING (holder)"
        " WHERE error IS NULL AND coalesce(c.server, s.server) IS NOT NULL"
    )
    return [row[0] for row in rows]


async def take(tx: Connection, server: str, now_ms: int) -> list[Taken]:
    """Give a game server its players' commands, and return all that it has yet to confirm."""
    await tx.execute(
        "UPDATE server_commands SET (server, taken_ms) = ($1, $2)"
        " WHERE server IS NULL AND id IN ("
        " SELECT c.id FROM sessions s JOIN server_commands c USING (holder)"
        f" WHERE s.server = $1 AND c.server IS NULL ORDER BY c.id LIMIT {AT_ONCE})",
        server,
        now_ms,
    )
    rows = await tx.fetch(
        "SELECT token, template, name, uuid FROM server_commands JOIN players USING (holder)"
        f" WHERE server = $1 AND error IS NULL ORDER BY id LIMIT {AT_ONCE}",
        server,
    )
    return [
        Taken(token, line_for(template, name, str(uuid)), uuid)
        for token, template, name, uuid in rows
    ]


async def confirm(tx: Connection, tokens: Collection[UUID]) -> int:
    """Forget commands that have run, and return how many of them were still kept."""
    rows = await tx.fetch("DELETE FROM server_commands WHERE token = ANY($1) RETURNING id", tokens)
    return len(rows)


async def record_failures(tx: Connection, server: str, errors: Mapping[UUID, str]) -> None:
    await tx.executemany(
        "UPDATE server_commands SET error = $3 WHERE (server, token) = ($1, $2)",
        [(server, token, error) for token, error in errors.items()],
    )


async def offer_again(tx: Connection, number: int) -> tuple[int, str] | None:
    """Free a command from its game server, and return its holder and its template.

    It gets a new token, since a game server never runs one twice.
    """
    row = await tx.fetchrow(
        "UPDATE server_commands SET (token, server, error)"
        " = (gen_random_uuid(), NULL, NULL) WHERE id = $1 RETURNING holder, template",
        number,
    )
    return (row[0], row[1]) if row else None


async def discard(tx: Connection, number: int) -> tuple[int, str] | None:
    """Remove a command, and return its holder and its template."""
    removal = "DELETE FROM server_commands WHERE id = $1 RETURNING holder, template"
    row = await tx.fetchrow(removal, number)
    return (row[0], row[1]) if row else None
