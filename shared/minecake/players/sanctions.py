"""This module keeps the bans, and says who is banned or frozen."""

from collections.abc import Collection
from dataclasses import dataclass

from minecake.infra import pruning
from minecake.infra.database import Connection, columns_of


@dataclass(frozen=True)
class Ban:
    start_ms: int
    end_ms: int | None
    """This is None for a ban that never ends."""
    reason: str


def is_frozen(holder: str) -> str:
    """Return the SQL that tells whether a holder, given as SQL too, is frozen."""
    return f"(SELECT frozen FROM holders WHERE holders.id = {holder})"


def ban_is_in_force(now_ms: str) -> str:
    """Return the SQL that tells whether a row of `bans` is in force."""
    return f"coalesce(bans.end_ms > {now_ms}, true)"


def is_sanctioned(holder: str, now_ms: str) -> str:
    """Return the SQL that tells whether a player is banned or frozen."""
    in_force = ban_is_in_force(now_ms)
    is_banned = f"EXISTS (SELECT FROM bans WHERE bans.holder = {holder} AND {in_force})"
    return f"({is_frozen(holder)} OR {is_banned})"


async def sanctioned_among(
    connection: Connection, holders: Collection[int], now_ms: int
) -> set[int]:
    query = f"SELECT one FROM unnest($1::bigint[]) one WHERE {is_sanctioned('one', '$2')}"
    return {row[0] for row in await connection.fetch(query, holders, now_ms)}


async def ban_of(connection: Connection, holder: int, now_ms: int) -> Ban | None:
    query = f"SELECT {columns_of(Ban)} FROM bans WHERE holder = $1 AND {ban_is_in_force('$2')}"
    row = await connection.fetchrow(query, holder, now_ms)
    return Ban(**row) if row else None


async def save_ban(tx: Connection, holder: int, ban: Ban) -> None:
    await tx.execute(
        "INSERT INTO bans (holder, start_ms, end_ms, reason) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (holder) DO UPDATE SET (start_ms, end_ms, reason) = ($2, $3, $4)",
        holder,
        ban.start_ms,
        ban.end_ms,
        ban.reason,
    )


async def lift_ban(tx: Connection, holder: int) -> None:
    await tx.execute("DELETE FROM bans WHERE holder = $1", holder)


async def prune_bans(tx: Connection, now_ms: int) -> None:
    await pruning.prune(tx, "bans", "end_ms < $1", now_ms)
