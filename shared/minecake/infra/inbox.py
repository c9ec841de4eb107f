"""An inbox message is not lost while its reader is down, nor handled twice by its replicas.

One is put in the transaction that causes it, and taken in the transaction that acts on it.
"""

from typing import TypeVar

from google.protobuf.message import Message

from minecake import formats
from minecake.infra.database import Connection

M = TypeVar("M", bound=Message)


async def put(tx: Connection, message: Message, due_ms: int, topic: str = "") -> None:
    """Put a message under a topic, which is the name of its type unless one is given."""
    await tx.execute(
        "INSERT INTO inbox (topic, payload, due_ms, format) VALUES ($1, $2, $3, $4)",
        topic or message.DESCRIPTOR.name,
        message.SerializeToString(),
        due_ms,
        formats.INBOX,
    )


async def withdraw(tx: Connection, message: Message) -> None:
    await tx.execute(
        "DELETE FROM inbox WHERE (topic, payload) = ($1, $2)",
        message.DESCRIPTOR.name,
        message.SerializeToString(),
    )


async def has_waiting(connection: Connection, topic: str, *, due_by_ms: int) -> bool:
    query = "SELECT EXISTS (SELECT FROM inbox WHERE topic = $1 AND due_ms <= $2)"
    return bool(await connection.fetchval(query, topic, due_by_ms))


async def peek(connection: Connection, kind: type[M], topic: str, limit: int) -> list[M]:
    """Read the newest messages of a topic, and leave them there."""
    query = "SELECT payload FROM inbox WHERE topic = $1 AND format <= $2 ORDER BY id DESC"
    rows = await connection.fetch(f"{query} LIMIT $3", topic, formats.INBOX, limit)
    return [kind.FromString(row["payload"]) for row in rows]


async def take(tx: Connection, kind: type[M], now_ms: int, limit: int, topic: str = "") -> list[M]:
    """Take the due messages, oldest first. Any in a later format wait for a newer replica."""
    rows = await tx.fetch(
        """
        WITH due AS MATERIALIZED (
            SELECT id FROM inbox WHERE topic = $1 AND due_ms <= $2 AND format <= $4
            ORDER BY due_ms, id LIMIT $3 FOR UPDATE SKIP LOCKED
        ), taken AS (
            DELETE FROM inbox WHERE id = ANY(ARRAY(SELECT id FROM due))
            RETURNING id, due_ms, payload
        )
        SELECT payload FROM taken ORDER BY due_ms, id
        """,
        topic or kind.DESCRIPTOR.name,
        now_ms,
        limit,
        formats.INBOX,
    )
    return [kind.FromString(row["payload"]) for row in rows]
