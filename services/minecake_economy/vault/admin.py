"""The console shows which keys may move money for plugins, and what they moved in a day."""

from minecake.base.clock import to_datetime
from minecake.base.time_units import DAY_MS
from minecake.ledger import assets
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.vault.calls import CREDIT, DEBIT, SCOPE

_LATEST = 20_000


async def values(work: UnitOfWork) -> dict[str, object]:
    keys = await work.tx.fetch(
        "SELECT name FROM api_keys WHERE $1 = ANY(scopes) AND NOT revoked ORDER BY name", SCOPE
    )
    rows = await work.tx.fetch(
        f"""
        SELECT split_part(note, ':', 1) AS key, kind, asset, sum(amount) FROM (
            SELECT id, kind, note, at FROM transactions ORDER BY id DESC LIMIT {_LATEST}
        ) latest JOIN entries ON transaction = latest.id
        WHERE kind IN ($1, $2) AND at > $3 GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
        """,
        CREDIT,
        DEBIT,
        to_datetime(work.now_ms - DAY_MS),
    )
    moved: dict[str, list[dict[str, str]]] = {name: [] for (name,) in keys}
    for key, _, asset, amount in rows:
        moved.setdefault(key, []).append(assets.by_key([(asset, int(amount))]))
    return {"moved": moved}
