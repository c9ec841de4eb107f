"""Transactions past the retention are replaced by one total for each holder and asset.

The totals are ordinary entries, of the transaction CARRIED. A balance is thus still the sum of its
entries, as release 0.1.0's audit expects, and a history ends with what was carried over. Play
writes none of the rows that a roll-up changes.
"""

from minecake.base.clock import to_datetime
from minecake.base.time_units import HOUR_MS, start_of_hour
from minecake.infra.database import Connection
from minecake.ledger import batches, checkpoint
from minecake.ledger.batches import TIMEOUT_SECONDS, Old

CARRIED = 0
"""This id comes before all others."""

# It is hourly so that, as with mining, its holders are not taken for parties to one another.
_DATE_THE_TOTALS = f"""
    INSERT INTO transactions (id, kind, at, is_hourly) OVERRIDING SYSTEM VALUE
    VALUES ({CARRIED}, 'carried', $1, true) ON CONFLICT (id) DO UPDATE SET at = excluded.at
"""
_CARRY = f"""
    WITH gone AS (
        DELETE FROM entries WHERE transaction = ANY($1) RETURNING holder, asset, amount
    ), sums AS (
        SELECT holder, asset, sum(amount) AS amount FROM gone
        GROUP BY holder, asset HAVING sum(amount) <> 0
    ), supplied AS (
        INSERT INTO rolled_up_supply AS s (asset, amount)
        SELECT asset, sum(amount) FROM sums GROUP BY asset
        ON CONFLICT (asset) DO UPDATE SET amount = s.amount + excluded.amount
    ), carried AS (
        INSERT INTO entries AS e (holder, transaction, asset, amount)
        SELECT holder, {CARRIED}, asset, amount FROM sums
        ON CONFLICT (holder, transaction, asset) DO UPDATE SET amount = e.amount + excluded.amount
        RETURNING holder, asset, amount
    )
    SELECT holder, asset FROM carried WHERE amount = 0
"""
_DROP_EMPTY_TOTAL = f"DELETE FROM entries WHERE (holder, transaction, asset) = ($1, {CARRIED}, $2)"


async def detail_starts_ms(connection: Connection) -> int:
    """Return the whole hour since which every transaction is kept, or 0 if all of them are."""
    return int(await connection.fetchval("SELECT starts_ms FROM ledger_marks"))


async def hold_detail(tx: Connection) -> int:
    """Return `detail_starts_ms`, and keep anything more from being rolled up until `tx` ends.

    Call this before locking holders, since it may wait for a batch.
    """
    return int(await tx.fetchval("SELECT starts_ms FROM ledger_marks FOR SHARE"))


async def may_be_rolled_up(connection: Connection, transaction: int) -> bool:
    query = "SELECT $1 BETWEEN 1 AND last_rolled_up FROM ledger_marks"
    return bool(await connection.fetchval(query, transaction))


async def next_batch(tx: Connection, before_ms: int) -> list[Old]:
    """Choose the oldest transactions of the hours that ended by an instant, for `roll_up`.

    An unbalanced transfer is never chosen, so that it stays for the audit to report.
    """
    if await batches.take_turn(tx) is None:
        return []
    before = to_datetime(start_of_hour(before_ms))
    oldest = batches.read(tx, f"at < $1 AND id <> {CARRIED} ORDER BY at", before)
    return [old async for old in oldest if old.is_sound]


async def roll_up(tx: Connection, batch: list[Old]) -> None:
    ids = [old.id for old in batch]
    starts_ms = await tx.fetchval(
        "UPDATE ledger_marks SET starts_ms = greatest(starts_ms, $1),"
        " last_rolled_up = greatest(last_rolled_up, $2) RETURNING starts_ms",
        start_of_hour(max(old.at_ms for old in batch)) + HOUR_MS,
        max(ids),
    )
    await tx.execute(_DATE_THE_TOTALS, to_datetime(starts_ms - 1))
    await checkpoint.remove(tx, batch)
    emptied = await tx.fetch(_CARRY, ids, timeout=TIMEOUT_SECONDS)
    await tx.executemany(_DROP_EMPTY_TOTAL, map(tuple, emptied))
    await tx.execute("DELETE FROM reversals WHERE transaction = ANY($1) OR reversal = ANY($1)", ids)
    await tx.execute("DELETE FROM transactions WHERE id = ANY($1)", ids, timeout=TIMEOUT_SECONDS)
