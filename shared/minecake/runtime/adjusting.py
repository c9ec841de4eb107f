"""Operators name an asset and an amount, to give to an account or to take from it."""

from collections.abc import Collection

from minecake.base import amounts
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.lookup import find_asset
from minecake.catalogue.model import Catalogue
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.errors import Shortfall, quantity
from minecake.runtime.operators import OperatorCall


async def give_to(call: OperatorCall, gift: Move, note: str) -> int:
    """Give an account a positive amount, and return what it has once its debt is repaid."""
    holder, asset, _ = gift
    after = await call.ledger.post("give", [gift], note, despite_freeze=True)
    return await call.ledger.after_debt(holder, asset, after[holder][asset])


async def take_from(call: OperatorCall, name: str, taken: Move, note: str) -> int:
    """Take a positive amount from the account of this name, and return what is left."""
    holder, asset, amount = taken
    try:
        loss = Move(holder, asset, -amount)
        after = await call.ledger.post("take", [loss], note, despite_freeze=True)
    except Shortfall as short:
        has = quantity(call.game, asset, amount - short.missing[asset])
        refused = Refused(Reason.REASON_NOT_ENOUGH, "operator.holds-less", name=name, held=has)
        raise refused.about("amount") from None
    return after[holder][asset]


def read_amount(
    call: OperatorCall, what: str, how_much: str, held: Collection[str] = ()
) -> tuple[str, int]:
    """Read an asset and an amount of it, which the log gets too.

    An asset that is `held` is found by its id, even if the configuration no longer has it.
    """
    with reading("asset"):
        asset = _former_asset(call.game, what.strip(), held) or _asset(call.config, what.strip())
    kind, key = assets.split(asset)
    with reading("amount"):
        amount = (amounts.parse_money if kind == "currency" else amounts.parse_count)(how_much)
    call.details |= {"asset": key, "amount": assets.written(asset, amount)}
    return asset, amount


def _former_asset(game: Catalogue, typed: str, held: Collection[str]) -> str | None:
    if typed in game.currencies or typed.partition("#")[0] in game.pieces:
        return None
    return next((a for a in (assets.currency(typed), assets.traded(typed)) if a in held), None)


def _asset(config: Config, typed: str) -> str:
    kind, key = find_asset(config, typed)
    return assets.currency(key) if kind == "currency" else assets.item(key)
