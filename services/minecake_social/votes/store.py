"""This module reads and writes votes, streaks and the party's count."""

from collections.abc import Collection

import asyncpg

from minecake.infra.database import Connection, lock
from minecake.players.reading import Player, holder_named, name_key
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.votes import rules
from minecake_social.votes.rules import Vote, Voter
from minecake_social.votes.settings import VotesSettings

_VOTER = holder_named("v.name_key")


async def add(work: UnitOfWork, vote: Vote, at_ms: int) -> bool:
    """Keep a vote, unless it repeats an earlier one. Tell whether it is new."""
    key = name_key(vote.name)
    await lock(work.tx, f"vote {key}")
    return bool(
        await work.tx.fetchval(
            "INSERT INTO votes (service, name, stamp, name_key, at_ms) SELECT $1, $2, $3, $4, $5"
            " WHERE NOT EXISTS (SELECT FROM votes WHERE (name_key, service) = ($4, $1)"
            " AND (abs(at_ms - $5) < $6 OR stamp = nullif($3, ''))) RETURNING true",
            *vote,
            key,
            at_ms,
            rules.repeat_ms(work.config[VotesSettings], vote.service),
        )
    )


async def claim_next(tx: Connection, services: Collection[str]) -> asyncpg.Record | None:
    """Mark the oldest vote whose site and player are known as rewarded, and return it."""
    return await tx.fetchrow(
        f"""
        UPDATE votes v SET holder = {_VOTER} WHERE id = (
            SELECT id FROM votes v
            WHERE holder IS NULL AND service = ANY($1) AND {_VOTER} IS NOT NULL
            ORDER BY at_ms LIMIT 1
        ) RETURNING id, service, at_ms, holder
        """,
        services,
    )


async def last_votes(connection: Connection, player: Player) -> dict[str, int]:
    """Return when a player last voted, by service."""
    rows = await connection.fetch(
        "SELECT service, max(at_ms) FROM votes"
        " WHERE holder = $1 OR (holder IS NULL AND name_key = $2) GROUP BY service",
        player.holder,
        name_key(player.name),
    )
    return {row[0]: row[1] for row in rows}


async def voter(connection: Connection, holder: int) -> Voter:
    query = "SELECT votes, streak, last_day FROM voters WHERE holder = $1"
    return Voter(*await connection.fetchrow(query, holder) or ())


async def save_voter(tx: Connection, holder: int, counted: Voter) -> None:
    await tx.execute(
        "INSERT INTO voters (holder, votes, streak, last_day) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (holder) DO UPDATE SET (votes, streak, last_day) = ($2, $3, $4)",
        holder,
        *counted,
    )


async def party_votes(connection: Connection) -> int:
    return await connection.fetchval("SELECT votes FROM vote_party") or 0


async def save_party_votes(tx: Connection, votes: int) -> None:
    await tx.execute(
        "INSERT INTO vote_party (votes) VALUES ($1) ON CONFLICT (is_only) DO UPDATE SET votes = $1",
        votes,
    )


async def forget_waiting_votes(work: UnitOfWork, player: Player) -> None:
    removal = "DELETE FROM votes WHERE name_key = $1 AND holder IS NULL"
    await work.tx.execute(removal, name_key(player.name))
