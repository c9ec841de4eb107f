"""This module alone writes the players and player_names tables."""

from uuid import UUID

from minecake.base.clock import to_datetime
from minecake.infra.database import Connection
from minecake.players.reading import name_key


async def save_player(
    tx: Connection, holder: int, uuid: UUID, name: str, locale: str, now_ms: int
) -> None:
    await tx.execute(
        """
        INSERT INTO players (holder, uuid, name, name_key, locale, first_joined_at, last_joined_at)
        VALUES ($1, $2, $3, $4, $5, $6, $6)
        ON CONFLICT (holder)
        DO UPDATE SET (name, name_key, locale, last_joined_at) = ($3, $4, $5, $6)
        """,
        holder,
        uuid,
        name,
        name_key(name),
        locale,
        to_datetime(now_ms),
    )
    await tx.execute(
        "INSERT INTO player_names (name_key, holder) VALUES ($1, $2)"
        " ON CONFLICT (name_key) DO UPDATE SET holder = $2",
        name_key(name),
        holder,
    )


async def start_counting_prestige(tx: Connection, holder: int, blocks: int) -> None:
    await tx.execute("UPDATE players SET prestige_from = $2 WHERE holder = $1", holder, blocks)


async def save_prestige(tx: Connection, holder: int, prestige: int, ascension: int) -> None:
    await tx.execute(
        "UPDATE players SET (prestige, ascension) = ($2, $3) WHERE holder = $1",
        holder,
        prestige,
        ascension,
    )


async def add_newcomer(
    tx: Connection, holder: int, uuid: UUID, name: str, locale: str, now_ms: int
) -> None:
    """Add someone who has not joined yet. Unlike a join, this takes no name from its owner."""
    await tx.execute(
        """
        WITH added AS (
            INSERT INTO players
                (holder, uuid, name, name_key, locale, first_joined_at, last_joined_at)
            VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT DO NOTHING RETURNING name_key, holder
        )
        INSERT INTO player_names (name_key, holder)
        SELECT name_key, holder FROM added ON CONFLICT DO NOTHING
        """,
        holder,
        uuid,
        name,
        name_key(name),
        locale,
        to_datetime(now_ms),
    )


async def save_locale(tx: Connection, holder: int, locale: str) -> None:
    await tx.execute("UPDATE players SET locale = $2 WHERE holder = $1", holder, locale)


async def save_rank(tx: Connection, holder: int, rank: int) -> None:
    await tx.execute("UPDATE players SET rank = $2 WHERE holder = $1", holder, rank)


async def save_ranks(tx: Connection, query: str, *arguments: object, seconds: float) -> None:
    """Give each `holder` of a query its `rank`, taking at most this many seconds."""
    await tx.execute(
        f"UPDATE players p SET rank = given.rank FROM ({query}) given"
        " WHERE p.holder = given.holder AND p.rank <> given.rank",
        *arguments,
        timeout=seconds,
    )


async def remove_player(tx: Connection, holder: int) -> None:
    await tx.execute("DELETE FROM players WHERE holder = $1", holder)
