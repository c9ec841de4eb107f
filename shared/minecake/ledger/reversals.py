"""This module reads whole transactions, as an undo must judge them."""

from collections.abc import Collection
from dataclasses import dataclass

from minecake.base.time_units import HOUR_MS
from minecake.infra.database import Connection
from minecake.ledger.assets import Move


@dataclass(frozen=True)
class Posted:
    id: int
    kind: str
    at_ms: int
    is_hourly: bool
    is_undone: bool
    is_rolled_back: bool
    """A rollback took back some or all of it."""
    is_between_players: bool
    """This is false if a shared bank or an escrow is in it."""
    has_erased_party: bool
    moves: list[Move]

    @property
    def holders(self) -> set[int]:
        return {move.holder for move in self.moves}

    @property
    def opposite(self) -> list[Move]:
        return [move._replace(amount=-move.amount) for move in self.moves]

    def is_open(self, now_ms: int) -> bool:
        """Tell whether income is still being added to it."""
        return self.is_hourly and now_ms < self.at_ms + HOUR_MS


async def read(connection: Connection, holder: int, ids: Collection[int]) -> dict[int, Posted]:
    """Read those of the transactions that the holder is in.

    An hourly one gathers everyone's income, of which only this holder's is read.
    """
    rows = await connection.fetch(
        """
        SELECT t.id, t.kind, (extract(epoch FROM t.at) * 1000)::bigint AS at_ms, t.is_hourly,
            EXISTS (SELECT FROM reversals r WHERE (r.transaction, r.holder) = (t.id, $1))
                AS is_undone,
            EXISTS (
                SELECT FROM voided_entries v
                WHERE v.transaction = t.id AND (v.holder = $1 OR NOT t.is_hourly)
            ) AS is_rolled_back,
            bool_and(h.kind = 'player') AS is_between_players,
            bool_or(h.kind = 'player' AND p.holder IS NULL) AS has_erased_party,
            array_agg((e.holder, e.asset, e.amount)) AS moves
        FROM transactions t, LATERAL (
            SELECT holder, asset, amount FROM entries WHERE (holder, transaction) = ($1, t.id)
            UNION ALL SELECT holder, asset, amount FROM entries
            WHERE NOT t.is_hourly AND transaction = t.id AND holder <> $1
        ) e JOIN holders h ON h.id = e.holder LEFT JOIN players p USING (holder)
        WHERE t.id = ANY($2) GROUP BY t.id HAVING bool_or(e.holder = $1)
        """,
        holder,
        ids,
    )
    transactions = {}
    for row in map(dict, rows):
        moves = [Move(*move) for move in row.pop("moves")]
        transactions[row["id"]] = Posted(**row, moves=moves)
    return transactions
