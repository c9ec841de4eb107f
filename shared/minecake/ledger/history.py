"""This module reads one holder's transactions, newest first."""

from dataclasses import dataclass

from minecake.infra.database import Connection
from minecake.ledger.assets import Holdings


@dataclass(frozen=True)
class Line:
    id: int
    kind: str
    at_ms: int
    other: str
    """This is the name of another player who is in the transaction."""
    note: str
    undone_by: int
    changes: Holdings


async def read(
    connection: Connection,
    holder: int,
    count: int,
    *,
    before: int = 0,
    skip: int = 0,
    only: str = "",
    counters: bool = True,
) -> list[Line]:
    """Read `count` of a holder's transactions. If `only` is given, show that asset alone."""
    rows = await connection.fetch(
        """
        SELECT t.id, t.kind, (extract(epoch FROM t.at) * 1000)::bigint, coalesce((
            SELECT p.name FROM entries e JOIN players p USING (holder)
            WHERE NOT t.is_hourly AND e.transaction = t.id AND e.holder <> $1 LIMIT 1
        ), ''), t.note, coalesce(r.reversal, 0), own.assets, own.amounts
        FROM (
            SELECT transaction AS id, array_agg(asset) AS assets, array_agg(amount) AS amounts
            FROM entries
            WHERE holder = $1 AND transaction < $2 AND $5 IN ('', asset)
                AND ($6 OR NOT starts_with(asset, 'counter/'))
            GROUP BY transaction ORDER BY transaction DESC LIMIT $3 OFFSET $4
        ) own JOIN transactions t USING (id)
        LEFT JOIN reversals r ON (r.transaction, r.holder) = (t.id, $1)
        ORDER BY t.id DESC
        """,
        holder,
        before or 2**63 - 1,
        count,
        skip,
        only,
        counters,
    )
    return [
        Line(number, kind, at_ms, other, note, undo, Holdings(sorted(zip(keys, n, strict=True))))
        for number, kind, at_ms, other, note, undo, keys, n in rows
    ]
