"""Every feature that takes or moves a currency shares these functions."""

from minecake.base.phrases import Cash, Phrase
from minecake.base.prices import Price
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.currencies import currencies_in_use
from minecake.catalogue.lookup import find_key
from minecake.ledger import assets
from minecake.ledger.assets import Holdings, Move
from minecake.runtime.commands import Words
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.text.menus import need_line


async def charge(
    work: UnitOfWork, holder: int, kind: str, price: Price | Cash, note: str = ""
) -> Cash:
    cash = _as_cash(price)
    payment = Move(holder, assets.currency(cash.currency), -cash.thousandths)
    await work.ledger.post(kind, [payment], note)
    return cash


def price_line(price: Price | Cash, holdings: Holdings) -> Phrase:
    """Return the menu line that compares a price with what the player has."""
    cash = _as_cash(price)
    held = Cash(holdings[assets.currency(cash.currency)], cash.currency)
    return need_line(
        Phrase("shop.menu.price"), held, cash, met=held.thousandths >= cash.thousandths
    )


def payable(call: PlayerCall) -> list[str]:
    return [key for key, currency in currencies_in_use(call.config).items() if currency.payable]


def payable_asset(call: PlayerCall, currency: str) -> str:
    if not (entry := currencies_in_use(call.config).get(currency)):
        raise Refused(Reason.REASON_UNKNOWN_CURRENCY, currency=currency)
    if not entry.payable:
        raise Refused(Reason.REASON_NOT_PAYABLE, currency=entry.name)
    return assets.currency(currency)


def take_currency(call: PlayerCall, words: Words) -> tuple[Words, str]:
    """Split a currency off the end of an amount, which may hold spaces: 1 500, 2 M."""
    if len(words) > 1:
        known = find_key(words[-1], {key: c.name for key, c in call.game.currencies.items()})
        if known or (words[-1].isalpha() and len(words[-1]) > 2):
            return words[:-1], known or words[-1]
    return words, ""


def _as_cash(price: Price | Cash) -> Cash:
    return Cash(price.amount, price.currency) if isinstance(price, Price) else price
