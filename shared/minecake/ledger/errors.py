"""These errors say why the ledger refuses a transaction, and how a player is told."""

from collections.abc import Collection, Mapping
from decimal import Decimal

from minecake.base.amounts import exact
from minecake.base.phrases import Cash, Phrase, Value
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.model import Catalogue
from minecake.ledger import assets


class LedgerError(Exception):
    def refused(self, game: Catalogue) -> Refused:
        raise NotImplementedError


class Shortfall(LedgerError):
    def __init__(self, missing: Mapping[str, int]) -> None:
        super().__init__(missing)
        self.missing = missing

    def refused(self, game: Catalogue) -> Refused:
        return Refused(Reason.REASON_NOT_ENOUGH, missing=quantities(game, self.missing))


class OverCap(LedgerError):
    def refused(self, game: Catalogue) -> Refused:
        return Refused(Reason.REASON_BALANCE_FULL)


class Frozen(LedgerError):
    def __init__(self, holders: Collection[int]) -> None:
        super().__init__(holders)
        self.holders = holders

    def refused(self, game: Catalogue) -> Refused:
        return Refused(Reason.REASON_FROZEN)


def quantities(game: Catalogue, amounts: Mapping[str, int]) -> list[Value]:
    return [quantity(game, asset, amount) for asset, amount in amounts.items()]


def quantity(game: Catalogue, asset: str, amount: int) -> Value:
    kind, key = assets.split(asset)
    if kind == "currency":
        if key in game.currencies:
            return Cash(amount, key)
        return Phrase("quantity", count=Decimal(exact(amount)), item=key)
    if kind == "unique":
        design, _, number = key.partition("#")
        return Phrase("gear.numbered", name=game.pieces.get(design, design), number=number)
    return Phrase("quantity", count=amount, item=game.items.get(key, key))
