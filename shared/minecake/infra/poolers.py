"""A pooler such as PgBouncer must give each connection a Postgres session of its own."""

from collections.abc import Awaitable, Callable

import asyncpg

from minecake.infra.environment import SetupError

_ROUNDS = 10
"""Among other clients, a connection can get the same session back by chance."""
_SHARED_SESSIONS = (
    "MINECAKE_POSTGRES_URL leads to a pooler in transaction or statement mode, which loses "
    "settings, locks and prepared statements. Set pool_mode = session, or connect to Postgres."
)
_REFUSALS = "authentication failed", "no such database", "unsupported startup parameter"


def is_refusal(error: Exception) -> bool:
    """Tell a wrong URL from an outage, since PgBouncer gives both the same code."""
    is_from_a_pooler = isinstance(error, asyncpg.ProtocolViolationError)
    return is_from_a_pooler and any(words in str(error) for words in _REFUSALS)


async def select(connection: asyncpg.Connection, columns: str) -> asyncpg.Record:
    """Select one row, and leave no prepared statement in a session that may be shared."""
    [row] = await (await connection.prepare(f"SELECT {columns}", name="")).fetch()
    return row


async def require_session_mode(
    first: asyncpg.Connection, connect: Callable[[], Awaitable[asyncpg.Connection]]
) -> None:
    """Check that a connection keeps its session while a second one uses the pooler."""
    second = await connect()
    try:
        for _ in range(_ROUNDS):
            # PgBouncer lends the session that was used last, so each round uses this one anew.
            own = await select(first, "pg_backend_pid()")
            async with second.transaction():
                is_lent = await select(second, "pg_backend_pid()") == own
                if is_lent or await select(first, "pg_backend_pid()") != own:
                    raise SetupError(_SHARED_SESSIONS)
    except asyncpg.PostgresError as error:
        if "statement pooling" in f"{error} {error.__cause__}":
            raise SetupError(_SHARED_SESSIONS) from error
        raise
    finally:
        second.terminate()
