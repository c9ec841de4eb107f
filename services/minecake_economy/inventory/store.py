"""This module reads and writes the dropped_stacks table."""

from dataclasses import dataclass

from minecake.infra.database import Connection, columns_of

MAX_LISTED = 2000
LOCK_OF_OWNERS = "SELECT FROM dropped_stacks WHERE owner = ANY($1) ORDER BY id FOR UPDATE"


@dataclass(frozen=True)
class Stack:
    id: int
    owner: int
    escrow: int
    item: str
    count: int
    server: str
    """A stack in a hub names its game server, since each has its own hub. Others have "" here."""
    space: str
    x: float
    y: float
    z: float
    end_ms: int


_COLUMNS = columns_of(Stack)


async def count_of(tx: Connection, owner: int) -> int:
    return int(await tx.fetchval("SELECT count(*) FROM dropped_stacks WHERE owner = $1", owner))


async def of_owner(tx: Connection, owner: int) -> list[Stack]:
    query = f"SELECT {_COLUMNS} FROM dropped_stacks WHERE owner = $1 ORDER BY id"
    return [Stack(**row) for row in await tx.fetch(query, owner)]


async def take_all_of(tx: Connection, owner: int) -> list[Stack]:
    query = f"DELETE FROM dropped_stacks WHERE owner = $1 RETURNING {_COLUMNS}"
    return [Stack(**row) for row in await tx.fetch(query, owner)]


async def add(tx: Connection, stack: Stack) -> Stack:
    """Store a stack, and return it with its new id."""
    [row] = await tx.fetch(
        "INSERT INTO dropped_stacks (owner, escrow, item, count, server, space, x, y, z, end_ms)"
        f" VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING {_COLUMNS}",
        stack.owner,
        stack.escrow,
        stack.item,
        stack.count,
        stack.server,
        stack.space,
        stack.x,
        stack.y,
        stack.z,
        stack.end_ms,
    )
    return Stack(**row)


async def take(tx: Connection, number: int, server: str, space: str, now_ms: int) -> Stack | None:
    row = await tx.fetchrow(
        "DELETE FROM dropped_stacks WHERE (id, server, space) = ($1, $2, $3) AND end_ms > $4"
        f" RETURNING {_COLUMNS}",
        number,
        server,
        space,
        now_ms,
    )
    return Stack(**row) if row else None


async def take_unclaimed(tx: Connection, now_ms: int) -> Stack | None:
    row = await tx.fetchrow(
        f"""
        DELETE FROM dropped_stacks WHERE id = (
            SELECT id FROM dropped_stacks WHERE end_ms <= $1
            ORDER BY end_ms LIMIT 1 FOR UPDATE SKIP LOCKED
        ) RETURNING {_COLUMNS}
        """,
        now_ms,
    )
    return Stack(**row) if row else None


async def seen_from(connection: Connection, server: str, now_ms: int) -> list[Stack]:
    rows = await connection.fetch(
        f"SELECT {_COLUMNS} FROM dropped_stacks WHERE server IN ('', $1) AND end_ms > $2"
        " ORDER BY id DESC LIMIT $3",
        server,
        now_ms,
        MAX_LISTED,
    )
    return [Stack(**row) for row in rows]
