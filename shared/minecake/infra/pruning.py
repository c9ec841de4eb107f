"""Rows that nothing needs any more are deleted a few at a time, without waiting for a lock.

docs/growth.md says what bounds each table.
"""

from minecake.base.time_units import DAY_MS
from minecake.infra.database import Connection

EVERY_SECONDS = 600
KEPT_MS = 30 * DAY_MS
"""What is over, and has no retention of its own, stays for this long."""

_AT_ONCE = 2000


async def prune(tx: Connection, table: str, condition: str, *arguments: object) -> bool:
    """Delete some of the rows that meet a condition in SQL, and tell whether there may be more."""
    some = f"SELECT ctid FROM {table} WHERE {condition} LIMIT {_AT_ONCE} FOR UPDATE SKIP LOCKED"
    status = await tx.execute(f"DELETE FROM {table} WHERE ctid = ANY(ARRAY({some}))", *arguments)
    return status == f"DELETE {_AT_ONCE}"
