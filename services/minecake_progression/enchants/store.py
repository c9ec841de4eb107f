"""This module reads and writes the enchants and efficiency_books tables."""

from collections import defaultdict

from minecake.base.prices import Owned
from minecake.infra.database import Connection


async def load(tx: Connection, holder: int) -> defaultdict[str, Owned]:
    rows = await tx.fetch("SELECT key, level, is_on FROM enchants WHERE holder = $1", holder)
    return defaultdict(Owned, {key: Owned(level, is_on) for key, level, is_on in rows})


async def save(tx: Connection, holder: int, key: str, owned: Owned) -> None:
    if not owned.level:
        await tx.execute("DELETE FROM enchants WHERE (holder, key) = ($1, $2)", holder, key)
        return
    await tx.execute(
        "INSERT INTO enchants (holder, key, level, is_on) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (holder, key) DO UPDATE SET (level, is_on) = ($3, $4)",
        holder,
        key,
        owned.level,
        owned.is_on,
    )


async def books(tx: Connection, holder: int) -> int:
    return await tx.fetchval("SELECT count FROM efficiency_books WHERE holder = $1", holder) or 0


async def save_books(tx: Connection, holder: int, count: int) -> None:
    if not count:
        await tx.execute("DELETE FROM efficiency_books WHERE holder = $1", holder)
        return
    await tx.execute(
        "INSERT INTO efficiency_books (holder, count) VALUES ($1, $2)"
        " ON CONFLICT (holder) DO UPDATE SET count = $2",
        holder,
        count,
    )
