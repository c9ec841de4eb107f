"""The /ah command sells, searches, buys and cancels listings."""

from dataclasses import replace
from typing import Any

from minecake.base import amounts
from minecake.base.naming import Option
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason
from minecake.base.values import Names
from minecake.catalogue.model import Item
from minecake.ledger import assets
from minecake.runtime.operator_views import in_each_language
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, any_order, in_order, optional
from minecake.runtime.reader.slots import Choice, Text, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import auction_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_economy.auction import calls, menus, prices, returns
from minecake_economy.gear import naming


async def _browse(
    call: PlayerCall, own: bool = False, order: str = "newest", page: int = 1, text: str = ""
) -> Reply:
    request = pb.SearchListingsRequest(
        own=own, order=menus.ORDERS[order], page=min(page, 2**31), text=text
    )
    return await menus.listings(call, request)


async def _sell(
    call: PlayerCall, item: Item | str, amount: int, count: int = 1, currency: str = ""
) -> Reply:
    request = pb.CreateListingRequest(
        item=item if isinstance(item, str) else item.id,
        count=count,
        currency=currency,
        price=amounts.exact(amount),
    )
    return (await calls.create(call, request)).reply


async def _sell_all(call: PlayerCall, item: Item, everything: bool, **price: Any) -> Reply:
    held = (await call.ledger.holdings(call.player.holder))[assets.item(item.id)]
    return await _sell(call, item, count=held or 1, **price)


async def _buy(call: PlayerCall, number: int) -> Reply:
    return (await calls.buy(call, pb.BuyListingRequest(id=number))).reply


async def _cancel(call: PlayerCall, number: int) -> Reply:
    return (await returns.cancel(call, pb.CancelListingRequest(id=number))).reply


async def _pieces(call: PlayerCall) -> list[Option[str]]:
    """Return the player's pieces, and the types of gear so that a refusal can say why not."""
    types = [one._replace(is_offered=False) for one in naming.types(call)]
    return [*await naming.pieces(call), *types]


async def _tradable(call: PlayerCall) -> list[Option[str]]:
    """Return every item and every design of a piece. Those that the player holds are offered."""
    items: list[Option[Any]] = await common.held_items(call, lambda item: True)
    designs = [Option(key, name, key, is_offered=False) for key, name in call.game.pieces.items()]
    return [*(one._replace(value=one.key) for one in items), *designs]


def _orders(call: PlayerCall) -> list[Option[str]]:
    """Return the orders, by their names in the menu and by a single word."""
    words = {"newest": "récents", "cheapest": "prix", "dearest": "chers", "ending": "fin"}
    return [Option(key, _name_of_order(call, key), key, (french,)) for key, french in words.items()]


def _name_of_order(call: PlayerCall, key: str) -> Names:
    names = in_each_language(call.config, Phrase(f"auction.orders.{key}"))
    return Names.model_construct(fr=names["fr"], en=names["en"])


_ORDER = Choice("order", _orders, reason=Reason.REASON_BAD_USAGE)
_SELL = word("sell", "vendre")
_ITEM = common.held_item()
_FOR = word("for", "pour", "à")
_PRICE = in_order(common.AMOUNT, optional(common.PAYABLE_CURRENCY))
_NUMBER = common.number("number", lambda text: amounts.parse_count(text.removeprefix("#")))

FORMS = [
    Form(_sell, _SELL, any_order(_ITEM, common.COUNT), optional(_FOR), _PRICE),
    Form(_sell_all, _SELL, any_order(_ITEM, common.ALL), optional(_FOR), _PRICE),
    Form(_sell, _SELL, Choice("item", _pieces), optional(_FOR), _PRICE),
    # After a name, "10 500" has two readings. After an id, its first number is a count.
    Form(_sell, _SELL, replace(_ITEM, takes_ids=False), _PRICE),
    Form(_sell, _SELL, _ITEM, optional(_FOR), _PRICE, is_last_resort=True),
    Form(
        _browse,
        any_order(
            optional(word("mine", "moi", flag="own")),
            optional(word("sort", "tri"), _ORDER),
            optional(word("page", "page"), common.PAGE),
        ),
        optional(word("search", "chercher"), Text("text")),
    ),
    Form(prices.show_prices, word("price", "prix", "prices", "cote"), Choice("item", _tradable)),
    Form(_buy, word("buy", "acheter"), _NUMBER),
    Form(menus.confirmation, word("view", "voir"), _NUMBER),
    Form(_cancel, word("cancel", "annuler"), _NUMBER),
]
