"""This module reads and writes the rollbacks and voided_entries tables."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from minecake.infra import pruning
from minecake.infra.database import Connection, columns_of
from minecake.ledger import rollup
from minecake.runtime.operators import OperatorCall
from minecake.runtime.progress import State
from minecake.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Rollback:
    id: int
    holder: int
    since_ms: int
    at_ms: int
    progress: Sequence[tuple[str, str, State]]
    """Each thing that it took back has its kind, its key, and the state that it had reached."""
    reversed_ms: int | None


async def add(
    call: OperatorCall, since_ms: int, note: str, progress: Sequence[tuple[str, str, State]]
) -> int:
    number: int = await call.tx.fetchval(
        "INSERT INTO rollbacks (holder, since_ms, at_ms, operator, note, progress)"
        " VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
        call.holder,
        since_ms,
        call.now_ms,
        call.operator,
        note,
        json.dumps(progress),
    )
    return number


async def get(connection: Connection, number: int) -> Rollback | None:
    query = f"SELECT {columns_of(Rollback)} FROM rollbacks WHERE id = $1"
    row = await connection.fetchrow(query, number)
    return Rollback(**{**row, "progress": json.loads(row["progress"])}) if row else None


async def last_standing(connection: Connection, holder: int) -> int:
    query = "SELECT coalesce(max(id), 0) FROM rollbacks WHERE holder = $1 AND reversed_ms IS NULL"
    return int(await connection.fetchval(query, holder))


async def mark_reversed(tx: Connection, number: int, now_ms: int) -> None:
    await tx.execute("UPDATE rollbacks SET reversed_ms = $2 WHERE id = $1", number, now_ms)


async def void(tx: Connection, number: int, parts: Mapping[tuple[int, int, str], int]) -> None:
    """Record the parts of entries that a rollback took, by transaction, account and asset."""
    if rows := [(*entry, amount) for entry, amount in parts.items() if amount]:
        await tx.execute(
            "INSERT INTO voided_entries (rollback, transaction, holder, asset, amount)"
            " SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::text[], $5::bigint[])",
            number,
            *zip(*rows, strict=True),
        )


async def take_voided(tx: Connection, number: int) -> Counter[tuple[int, str]]:
    """Delete a rollback's parts of entries, and return their sums by account and asset.

    A grant that has since been refunded is left out of the sums.
    """
    rows = await tx.fetch(
        "WITH gone AS (DELETE FROM voided_entries WHERE rollback = $1 RETURNING *)"
        " SELECT holder, asset, sum(amount) FROM gone WHERE NOT EXISTS (SELECT FROM reversals r"
        " WHERE (r.transaction, r.holder) = (gone.transaction, gone.holder))"
        " GROUP BY 1, 2 ORDER BY 1, 2",
        number,
    )
    return Counter({(holder, asset): int(amount) for holder, asset, amount in rows})


async def prune_rollbacks(work: UnitOfWork) -> bool:
    """Forget the rollbacks all of whose transactions are rolled up."""
    starts_ms = await rollup.detail_starts_ms(work.tx)
    return await pruning.prune(work.tx, "rollbacks", "coalesce(reversed_ms, at_ms) < $1", starts_ms)
