"""A revocation takes back a grant that was refunded, even if the player has spent it."""

from collections.abc import Mapping
from typing import NamedTuple

from minecake.infra.database import Connection
from minecake.ledger import debts
from minecake.ledger.assets import Move
from minecake.ledger.book import REVOCATION, Ledger


class TakenBack(NamedTuple):
    taken: dict[str, int]
    owed: dict[str, int]
    """The holder was short of this, which is added to their debt."""


async def take_back(
    tx: Connection, ledger: Ledger, given: Mapping[str, int], *, holder: int, grant: int, note: str
) -> TakenBack:
    """Take what a transaction gave, but not what an undo or a rollback has already taken.

    The transaction then counts as undone. It may be too old to be in the ledger, or be 0.
    """
    await ledger.lock([holder])
    is_undone = "SELECT true FROM reversals WHERE (transaction, holder) = ($1, $2)"
    if not given or await tx.fetchval(is_undone, grant, holder):
        return TakenBack({}, {})
    left = dict(given)
    voided = "SELECT asset, amount FROM voided_entries WHERE (transaction, holder) = ($1, $2)"
    for asset, amount in await tx.fetch(voided, grant, holder):
        left[asset] -= amount

    changes = [Move(holder, asset, -amount) for asset, amount in left.items() if amount > 0]
    held = await ledger.holdings(holder)
    settlement = debts.settle(changes, {holder: held}, await debts.of_each(tx, [holder]))
    await ledger.post(REVOCATION, settlement.moves, note, despite_freeze=True)
    await tx.execute(
        "INSERT INTO reversals (transaction, holder, reversal)"
        " SELECT id, $2, $3 FROM transactions WHERE id = $1",
        grant,
        holder,
        await ledger.last_posted(),
    )
    await debts.save(tx, settlement.debts)
    taken = {asset: min(-amount, held[asset]) for _, asset, amount in changes}
    return TakenBack(
        {asset: amount for asset, amount in taken.items() if amount},
        {asset: left[asset] - amount for asset, amount in taken.items() if amount < left[asset]},
    )
