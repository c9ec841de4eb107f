"""The audit proves that the balances are what the entries say, at one instant."""

from dataclasses import dataclass

from minecake.infra.database import Connection

MAX_LISTED = 100
_TIMEOUT_SECONDS = 600

_BALANCES_UNLIKE_ENTRIES = """
    SELECT format('%s %s has %s of %s, but its entries add up to %s',
        h.kind, h.key, coalesce(b.amount, 0), asset, coalesce(e.amount, 0))
    FROM balances b
    FULL JOIN (SELECT holder, asset, sum(amount) AS amount FROM entries GROUP BY 1, 2) e
        USING (holder, asset)
    JOIN holders h ON h.id = holder
    WHERE coalesce(b.amount, 0) <> coalesce(e.amount, 0)
"""
_UNBALANCED_TRANSFERS = """
    SELECT format('transfer %s (%s) made %s of %s', t.id, t.kind, sum(e.amount), e.asset)
    FROM transactions t JOIN entries e ON e.transaction = t.id
    WHERE t.is_transfer
    GROUP BY t.id, e.asset HAVING sum(e.amount) <> 0
"""
_PARKED_GAINS = f"""
    SELECT id, cause FROM parked_gains WHERE outcome IS NULL ORDER BY id LIMIT {MAX_LISTED}
"""


@dataclass(frozen=True)
class Audit:
    balances: int
    entries: int
    problems: list[str]
    parked: list[int]


async def audit(connection: Connection) -> Audit:
    async def column(query: str) -> list[str]:
        rows = await connection.fetch(f"{query} LIMIT {MAX_LISTED}", timeout=_TIMEOUT_SECONDS)
        return [row[0] for row in rows]

    async def count(table: str) -> int:
        return int((await column(f"SELECT count(*) FROM {table}"))[0])

    async with connection.transaction(isolation="repeatable_read", readonly=True):
        checks = (_BALANCES_UNLIKE_ENTRIES, _UNBALANCED_TRANSFERS)
        problems = [problem for check in checks for problem in await column(check)]
        parked = {row["id"]: row["cause"] for row in await connection.fetch(_PARKED_GAINS)}
        problems += [f"parked gains {number}: {cause}" for number, cause in parked.items()]
        return Audit(await count("balances"), await count("entries"), problems, list(parked))
