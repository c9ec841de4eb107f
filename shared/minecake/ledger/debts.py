"""A debt is what a holder had already spent when it was taken back.

No balance goes below zero. Instead, whatever a debtor gains of that asset repays the debt as the
transaction that brought it ends.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from minecake.infra.database import Connection
from minecake.ledger import assets
from minecake.ledger.assets import Holdings, Move


class Settlement(NamedTuple):
    moves: list[Move]
    debts: list[Move]
    """Each debt that changes has its new amount, which is 0 once it is repaid."""


def settle(
    changes: Iterable[Move], held: Mapping[int, Holdings], owed: Mapping[int, Holdings]
) -> Settlement:
    """Split changes between balances and debts. No holder and asset may come twice.

    Only money and plain items can be owed, since nobody earns a numbered piece a second time.
    """
    settlement = Settlement([], [])
    for holder, asset, change in changes:
        worth = held[holder][asset] - owed[holder][asset] + change
        if moved := max(worth, 0) - held[holder][asset]:
            settlement.moves.append(Move(holder, asset, moved))
        if max(-worth, 0) != owed[holder][asset] and assets.split(asset)[0] in ("currency", "item"):
            settlement.debts.append(Move(holder, asset, max(-worth, 0)))
    return settlement


async def of_each(connection: Connection, holders: Collection[int]) -> dict[int, Holdings]:
    owed = {holder: Holdings() for holder in holders}
    query = "SELECT holder, asset, amount FROM debts WHERE holder = ANY($1) ORDER BY asset"
    for holder, asset, amount in await connection.fetch(query, list(holders)):
        owed[holder][asset] = amount
    return owed


async def of(connection: Connection, holder: int) -> Holdings:
    return (await of_each(connection, [holder]))[holder]


async def save(tx: Connection, debts: Sequence[Move]) -> None:
    """Set these debts, whose holders must be locked."""
    if not debts:
        return
    await tx.executemany(
        "DELETE FROM debts WHERE (holder, asset) = ($1, $2)", [debt[:2] for debt in debts]
    )
    await tx.executemany(
        "INSERT INTO debts (holder, asset, amount) VALUES ($1, $2, $3)",
        [debt for debt in debts if debt.amount],
    )
    await tx.execute(
        "UPDATE holders SET has_debts = EXISTS (SELECT FROM debts WHERE holder = id)"
        " WHERE id = ANY($1)",
        {debt.holder for debt in debts},
    )
