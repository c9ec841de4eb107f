"""This module keeps the tables of batches, of marks, of taxes and of parked gains."""

import logging
from collections.abc import Collection, Sequence

from minecake.base.clock import to_datetime
from minecake.base.time_units import start_of_hour
from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.ledger import rollup
from minecake.ledger.assets import COOKIES, cap
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.settling.rules import Batch, Tax

log = logging.getLogger(__name__)


async def ordinals(connection: Connection, batches: Sequence[Batch]) -> dict[str, int]:
    """Number the new batch ids in this order, and return the ordinal of each batch.

    A batch from before the horizon gets no number: its id may have been pruned, so nothing says
    whether it was paid.
    """
    ids = [batch.id for batch in batches]
    await connection.execute(
        "INSERT INTO gain_batches (id, at_ms)"
        " SELECT id, at_ms FROM unnest($1::text[], $2::bigint[]) AS batch (id, at_ms)"
        " ON CONFLICT DO NOTHING",
        ids,
        [batch.at_ms for batch in batches],
    )
    rows = await connection.fetch(
        "SELECT id, ordinal, at_ms >= (SELECT at_ms FROM gain_horizon) AS recent"
        " FROM gain_batches WHERE id = ANY($1)",
        ids,
    )
    return {row["id"]: row["ordinal"] for row in rows if row["recent"]}


async def forget_before(tx: Connection, horizon_ms: int) -> None:
    await tx.execute("UPDATE gain_horizon SET at_ms = greatest(at_ms, $1)", horizon_ms)
    await tx.execute("DELETE FROM gain_batches WHERE at_ms < $1", horizon_ms)


async def raise_marks(
    tx: Connection, holders: Sequence[int], ordinal: int, now_ms: int
) -> dict[int, int]:
    """Mark these holders as paid up to `ordinal`, and return their earlier marks.

    Their rows in `holders` must be locked.
    """
    rows = await tx.fetch(
        """
        WITH raised AS (
            INSERT INTO settled_marks AS m (holder, ordinal, settled_ms)
            SELECT unnest($1::bigint[]), $2, $3
            ON CONFLICT (holder) DO UPDATE SET ordinal = $2, settled_ms = $3 WHERE m.ordinal < $2
        )
        SELECT holder, ordinal FROM settled_marks WHERE holder = ANY($1)
        """,
        holders,
        ordinal,
        now_ms,
    )
    return dict.fromkeys(holders, 0) | {row[0]: row[1] for row in rows}


async def marks_and_revisions(
    connection: Connection, holders: Collection[int]
) -> tuple[dict[int, int], dict[int, int]]:
    """Read how far these holders are paid, and the revision of their balances at that instant."""
    rows = await connection.fetch(
        "SELECT id, coalesce((SELECT ordinal FROM settled_marks WHERE holder = id), 0), revision"
        " FROM holders WHERE id = ANY($1)",
        holders,
    )
    return {row[0]: row[1] for row in rows}, {row[0]: row[2] for row in rows}


async def record_taxes(tx: Connection, taxes: Sequence[Tax], now_ms: int) -> None:
    if taxes:
        await tx.execute(
            f"""
            INSERT INTO taxes_paid AS t (payer, hour_ms, payee, amount)
            SELECT payer, $4, payee, amount
            FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS tax (payer, payee, amount)
            JOIN holders ON id = payer
            ON CONFLICT (payer, hour_ms, payee)
            DO UPDATE SET amount = least(t.amount + excluded.amount, {cap(COOKIES)})
            """,
            *zip(*taxes, strict=True),
            start_of_hour(now_ms),
        )


async def prune_taxes(work: UnitOfWork) -> bool:
    starts_ms = await rollup.detail_starts_ms(work.tx)
    return await pruning.prune(work.tx, "taxes_paid", "hour_ms < $1", starts_ms)


async def park(connection: Connection, key: str, cause: str, payload: bytes, now_ms: int) -> None:
    log.error("gains parked", extra={"cause": cause})
    await connection.execute(
        "INSERT INTO parked_gains (key, cause, payload, at) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT DO NOTHING",
        key,
        cause,
        payload,
        to_datetime(now_ms),
    )


async def unpark(tx: Connection, number: int, outcome: str) -> bytes | None:
    """Record the outcome of parked gains, and return their payload if they were still waiting.

    The row stays, so that another replica cannot park the same message again.
    """
    payload: bytes | None = await tx.fetchval(
        "UPDATE parked_gains SET outcome = $2 WHERE id = $1 AND outcome IS NULL RETURNING payload",
        number,
        outcome,
    )
    return payload
