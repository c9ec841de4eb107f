"""These functions pay a prize, and put one into words."""

from collections.abc import Mapping

from minecake.base.phrases import Value
from minecake.catalogue.model import Catalogue
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantities
from minecake.ledger.rewards import worth
from minecake.runtime.unit_of_work import UnitOfWork


async def pay(
    work: UnitOfWork, kind: str, holder: int, amounts: Mapping[str, int], note: str = ""
) -> list[Value]:
    """Give a locked holder as much as they have room for, even if frozen, and name it."""
    held = await work.ledger.holdings(holder)
    given = {
        asset: fitting
        for asset, amount in _in_assets(work.game, amounts).items()
        if (fitting := min(amount, held.room_for(asset)))
    }
    if given:
        moves = [Move(holder, asset, amount) for asset, amount in given.items()]
        await work.ledger.post(kind, moves, note, despite_freeze=True)
    return quantities(work.game, given)


def named(game: Catalogue, amounts: Mapping[str, int]) -> list[Value]:
    return quantities(game, _in_assets(game, amounts))


def _in_assets(game: Catalogue, amounts: Mapping[str, int]) -> dict[str, int]:
    return dict(worth(game, gives, count) for gives, count in amounts.items())
