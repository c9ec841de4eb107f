"""This module reads and writes orders, their revocations, and release 0.1.0's grants."""

import json
from collections.abc import Collection
from dataclasses import asdict, fields
from typing import Any

import asyncpg

from minecake.infra import pruning
from minecake.infra.database import Connection, columns_of, lock
from minecake.players import erasures
from minecake.players.reading import Player, holder_named, name_key
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.orders.rules import DELIVERED, Line, Receipt, Wanted

RETRY_MS = 60_000

_COLUMNS = columns_of(Line)
_PLAYER = f"""coalesce(o.holder, CASE WHEN o.uuid IS NULL THEN {holder_named("o.name_key")}
    ELSE (SELECT holder FROM players WHERE uuid = o.uuid) END)"""
_FIRST_RELEASES_GRANT = """
    SELECT holder, uuid, name, asset, amount, coalesce(posted.id, 0), coalesce(posted.at_ms, 0)
    FROM grants g JOIN players USING (holder) LEFT JOIN LATERAL (
        SELECT t.id, l.at_ms FROM operator_log l
        JOIN entries e ON (e.holder, e.asset, e.amount) = (g.holder, g.asset, g.amount)
        JOIN transactions t ON t.id = e.transaction AND t.kind = 'grant'
            AND (extract(epoch FROM t.at) * 1000)::bigint = l.at_ms
        WHERE (l.holder, l.details ->> 'source', l.details ->> 'reference') = (g.holder, $1, $2)
        LIMIT 1
    ) posted ON true WHERE (source, reference) = ($1, $2)
"""


async def lock_order(work: UnitOfWork, source: str, reference: str) -> list[Line]:
    """Take an order's lock, and return its lines. A grant of release 0.1.0 gets one here."""
    await lock(work.tx, f"order {source} {reference}")
    if lines := await where(work.tx, "(reference, source) = ($2, $1)", source, reference):
        return lines[::-1]
    if (row := await work.tx.fetchrow(_FIRST_RELEASES_GRANT, source, reference)) is None:
        return []
    holder, uuid, name, asset, amount, transaction, at_ms = row
    line = await add(work.tx, source, reference, Wanted(uuid, name, asset, amount, holder), at_ms)
    receipt = Receipt({asset: amount}, transaction)
    return [await update(work.tx, line, state=DELIVERED, receipt=receipt)]


async def where(
    connection: Connection, condition: str, *arguments: object, most: int = 10_000
) -> list[Line]:
    """Read the lines that meet a condition in SQL, newest first."""
    query = f"SELECT {_COLUMNS} FROM order_lines WHERE {condition} ORDER BY id DESC LIMIT {most}"
    return list(map(_line, await connection.fetch(query, *arguments)))


async def add(tx: Connection, source: str, reference: str, wanted: Wanted, at_ms: int) -> Line:
    [row] = await tx.fetch(
        "INSERT INTO order_lines (source, reference, holder, uuid, name, name_key, asset, amount,"
        " is_reward, received_ms, state) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, false, $9,"
        f" 'waiting') RETURNING {_COLUMNS}",
        source,
        reference,
        wanted.holder,
        wanted.uuid,
        wanted.name,
        name_key(wanted.name),
        wanted.asset,
        wanted.amount,
        at_ms,
    )
    return _line(row)


async def add_rewards(
    work: UnitOfWork, source: str, occasion: str, holders: Collection[int], asset: str
) -> None:
    """Keep a package for each of these players. The caller makes sure that it does so once."""
    await work.tx.execute(
        "INSERT INTO order_lines (source, reference, holder, name, name_key, asset, amount,"
        " is_reward, received_ms, state) SELECT $1, $2 || ':' || holder, holder, '', '', $4, 1,"
        " true, $5, 'waiting' FROM players WHERE holder = ANY($3)",
        source,
        occasion,
        holders,
        asset,
        work.now_ms,
    )


async def update(tx: Connection, line: Line, **columns: Any) -> Line:
    if columns.get("receipt"):
        columns["receipt"] = json.dumps(asdict(columns["receipt"]))
    changes = ", ".join(f"{name} = ${place}" for place, name in enumerate(columns, start=2))
    query = f"UPDATE order_lines SET {changes} WHERE id = $1 RETURNING {_COLUMNS}"
    [row] = await tx.fetch(query, line.id, *columns.values())
    return _line(row)


async def remove(tx: Connection, line: Line) -> None:
    await tx.execute("DELETE FROM order_lines WHERE id = $1", line.id)


async def holder_of(connection: Connection, line: Line) -> int | None:
    """Find a line's player, who may have joined since it arrived."""
    query = f"SELECT {_PLAYER} FROM order_lines o WHERE id = $1"
    holder: int | None = await connection.fetchval(query, line.id)
    return holder


async def due(work: UnitOfWork, most: int) -> list[tuple[str, str]]:
    """Return the orders that are worth a try. Those that were paid for come first."""
    rows = await work.tx.fetch(
        f"""
        SELECT source, reference FROM order_lines o WHERE state IN ('waiting', 'blocked') AND (
            tried_version < $1
            OR (state = 'waiting' AND {_PLAYER} IS NOT NULL)
            OR (problem IN ('balance-full', 'failed') AND tried_ms <= $2)
        ) GROUP BY source, reference ORDER BY bool_or(is_reward), min(id) LIMIT $3
        """,
        work.config.version,
        work.now_ms - RETRY_MS,
        most,
    )
    return [(source, reference) for source, reference in rows]


async def claim_grant(tx: Connection, line: Line, holder: int) -> bool:
    """Record a grant as release 0.1.0 does, and tell whether no replica of it was first."""
    return bool(
        await tx.fetchval(
            "INSERT INTO grants (source, reference, holder, asset, amount)"
            " VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING true",
            line.source,
            line.reference,
            holder,
            line.asset,
            line.amount,
        )
    )


async def is_provisionally_revoked(tx: Connection, source: str, reference: str) -> bool | None:
    """Return None for an order that is not revoked at all."""
    query = "SELECT is_provisional FROM order_revocations WHERE (source, reference) = ($1, $2)"
    answer: bool | None = await tx.fetchval(query, source, reference)
    return answer


async def save_revocation(
    work: UnitOfWork, source: str, reference: str, *, is_provisional: bool
) -> None:
    await work.tx.execute(
        "INSERT INTO order_revocations AS r (source, reference, at_ms, is_provisional)"
        " VALUES ($1, $2, $3, $4) ON CONFLICT (source, reference)"
        " DO UPDATE SET is_provisional = r.is_provisional AND $4",
        source,
        reference,
        work.now_ms,
        is_provisional,
    )


async def remove_revocation(tx: Connection, source: str, reference: str) -> None:
    removal = "DELETE FROM order_revocations WHERE (source, reference) = ($1, $2)"
    await tx.execute(removal, source, reference)


async def leave_marks(work: UnitOfWork, player: Player) -> None:
    """Mark an erased player's orders, so that none is delivered again if it is repeated.

    Those that only named the player become theirs first, so that they go with them.
    """
    await work.tx.execute(
        "UPDATE order_lines SET holder = $1"
        " WHERE holder IS NULL AND (uuid = $2 OR (uuid IS NULL AND name_key = $3))",
        player.holder,
        player.uuid,
        name_key(player.name),
    )
    rows = await work.tx.fetch(
        "SELECT source, reference FROM grants WHERE holder = $1"
        " UNION SELECT source, reference FROM order_lines WHERE holder = $1 AND NOT is_reward",
        player.holder,
    )
    await erasures.leave(work.tx, [erasures.of_grant(*order) for order in rows])


async def prune_rewards(work: UnitOfWork) -> None:
    is_old = "is_reward AND state IN ('delivered', 'revoked') AND received_ms < $1"
    await pruning.prune(work.tx, "order_lines", is_old, work.now_ms - pruning.KEPT_MS)


def _line(row: asyncpg.Record) -> Line:
    receipt = None
    if row["receipt"]:
        stored = json.loads(row["receipt"])
        receipt = Receipt(**{f.name: stored[f.name] for f in fields(Receipt) if f.name in stored})
    return Line(**{**row, "receipt": receipt})
