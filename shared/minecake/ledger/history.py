"""This module reads one holder's transactions, newest first."""

from dataclasses import dataclass

from minecake.base.clock import to_datetime
from minecake.base.time_units import start_of_hour
from minecake.infra.database import Connection
from minecake.ledger.assets import Holdings
from minecake.ledger.book import RESTITUTION, ROLLBACK

_BETWEEN_TWO = f"CASE WHEN NOT t.is_hourly AND t.kind NOT IN {ROLLBACK, RESTITUTION} THEN t.id END"
"""The holders of an hour's mining, or of a rollback, are not parties to one another."""


@dataclass(frozen=True)
class Line:
    id: int
    kind: str
    at_ms: int
    other: str
    """This is the name of another player who is in the transaction, unless they were erased."""
    other_uuid: str
    other_is_erased: bool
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
        f"""
        SELECT t.id, t.kind, (extract(epoch FROM t.at) * 1000)::bigint AS at_ms, t.note,
            coalesce(r.reversal, 0) AS undone_by, own.changes,
            other.name AS other, other.uuid AS other_uuid, other.is_erased AS other_is_erased
        FROM (
            SELECT transaction AS id, array_agg((asset, amount)) AS changes
            FROM entries
            WHERE holder = $1 AND transaction < $2 AND $5 IN ('', asset)
                AND ($6 OR NOT starts_with(asset, 'counter/'))
            GROUP BY transaction ORDER BY transaction DESC LIMIT $3 OFFSET $4
        ) own JOIN transactions t USING (id)
        LEFT JOIN reversals r ON (r.transaction, r.holder) = (t.id, $1)
        CROSS JOIN LATERAL ({other_player(_BETWEEN_TWO, "$1")}) other
        ORDER BY t.id DESC
        """,
        holder,
        before or 2**63 - 1,
        count,
        skip,
        only,
        counters,
    )
    lines = []
    for row in map(dict, rows):
        changes = Holdings(sorted(row.pop("changes")))
        lines.append(Line(**row, changes=changes))
    return lines


async def last_id_before(connection: Connection, at_ms: int) -> int:
    """Return an id below those of all the transactions of an instant's hour, and of later ones.

    Ids are nearly in the order of time, so this looks at the hour's first few.
    """
    lowest: int | None = await connection.fetchval(
        "SELECT min(id) FROM (SELECT id FROM transactions WHERE at >= $1 ORDER BY at LIMIT 1000) t",
        to_datetime(start_of_hour(at_ms)),
    )
    if lowest is None:
        return int(await connection.fetchval("SELECT coalesce(max(id), 0) FROM transactions"))
    return max(lowest - 1, 0)


def other_player(transaction: str, holder: str) -> str:
    """Return the SQL of the `name`, `uuid` and `is_erased` of a transaction's other player.

    Both arguments are SQL. If there is no other player, the texts are empty.
    """
    return f"""
        SELECT coalesce(p.name, '') AS name, coalesce(p.uuid::text, '') AS uuid,
            party.id IS NOT NULL AND p.holder IS NULL AS is_erased
        FROM (
            SELECT min(h.id) AS id FROM entries e JOIN holders h ON h.id = e.holder
            WHERE e.transaction = {transaction} AND e.holder <> {holder} AND h.kind = 'player'
        ) party LEFT JOIN players p ON p.holder = party.id
    """
