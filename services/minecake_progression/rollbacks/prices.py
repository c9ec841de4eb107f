"""These rules say what things are worth, and whether a trade was fair."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from minecake.ledger import assets
from minecake.ledger.assets import COOKIES

Amounts = Mapping[str, int]

FAIR_TIMES = 4
"""A fair price is within this factor of the item's base price, or of its usual one."""


class Verdict(StrEnum):
    GIFT = "gift"
    FAIR = "fair-trade"
    UNPRICED = "unpriced-trade"
    LOPSIDED = "lopsided-trade"


@dataclass(frozen=True)
class Prices:
    base: Amounts
    """This is what the game pays for one of an asset, in thousandths of a Cookie."""
    usual: Mapping[tuple[str, str], Fraction]
    """This is what players pay, by the asset sold and the asset paid."""

    def worth(self, amounts: Amounts) -> int:
        """Add up Cookies, and what the game would pay for the rest."""
        return sum(n if a == COOKIES else n * self.base.get(a, 0) for a, n in amounts.items())

    def judge(self, moves: Amounts) -> Verdict:
        """Judge a transaction between two accounts, from what one of them gave and got."""
        if not (received(moves) and given(moves)):
            return Verdict.GIFT
        money = [asset for asset in moves if is_money(asset)]
        goods = [asset for asset in moves if not is_money(asset)]
        if len(money) != 1 or len(goods) != 1:
            return Verdict.UNPRICED
        base = self.base.get(goods[0]) if money[0] == COOKIES else None
        usual = self.usual.get((goods[0].partition("#")[0], money[0]))
        if not (known := [Fraction(price) for price in (base, usual) if price]):
            return Verdict.UNPRICED
        paid = abs(Fraction(moves[money[0]], moves[goods[0]]))
        is_fair = any(price / FAIR_TIMES <= paid <= price * FAIR_TIMES for price in known)
        return Verdict.FAIR if is_fair else Verdict.LOPSIDED


def is_money(asset: str) -> bool:
    return assets.split(asset)[0] == "currency"


def received(moves: Amounts) -> dict[str, int]:
    return {asset: amount for asset, amount in moves.items() if amount > 0}


def given(moves: Amounts) -> dict[str, int]:
    """Return what left an account, as positive amounts."""
    return {asset: -amount for asset, amount in moves.items() if amount < 0}
