"""The /ah command sells, searches, buys and cancels listings."""

from minecake.base import amounts
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import keyword, take_item
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.money import payable, take_currency
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import auction_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_economy.auction import calls, menus, returns, rules

_IN_ENGLISH = {
    "chers": "dearest",
    "fin": "ending",
    "prix": "cheapest",
    "recents": "newest",
    "acheter": "buy",
    "annuler": "cancel",
    "chercher": "search",
    "moi": "mine",
    "pour": "for",
    "tri": "sort",
    "vendre": "sell",
    "voir": "view",
}

_ACTIONS = "sell", "search", "mine", "buy", "view", "cancel", "sort", "page"


async def auction(call: PlayerCall, words: Words) -> Reply:
    action = keyword(words[:1], _IN_ENGLISH)
    rest = words[1:]
    if action == "sell":
        return await _sell(call, rest)
    if action not in ("buy", "view", "cancel"):
        return await menus.listings(call, _search(call, words))
    if len(rest) != 1:
        raise bad_usage(call, "auction")
    number = amounts.parse_count(rest[0].removeprefix("#"))
    if action == "view":
        return await menus.confirmation(call, number)
    if action == "buy":
        return (await calls.buy(call, pb.BuyListingRequest(id=number))).reply
    return (await returns.cancel(call, pb.CancelListingRequest(id=number))).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    if len(words) == 1:
        return list(_ACTIONS)
    if keyword(words[-2:-1], _IN_ENGLISH) == "sort":
        return list(menus.ORDERS)
    if keyword(words[:1], _IN_ENGLISH) != "sell":
        return []
    holdings = await call.ledger.holdings(call.player.holder)
    held = [*holdings.of_kind("item"), *holdings.of_kind("unique")]
    if len(words) == 2:
        return held
    return payable(call) if len(words) > 4 else []


def _search(call: PlayerCall, words: Words) -> pb.SearchListingsRequest:
    """Parse `[mine] [sort ORDER] [page N] [search TEXT…]`, in any order but with the text last."""
    request = pb.SearchListingsRequest()
    rest = list(words)
    while rest:
        match keyword(rest[:1], _IN_ENGLISH), keyword(rest[1:2], _IN_ENGLISH):
            case "mine", _:
                request.own = True
                rest = rest[1:]
            case "sort", order if order in menus.ORDERS:
                request.order = menus.ORDERS[order]
                rest = rest[2:]
            case "page", page if page:
                request.page = min(amounts.parse_count(page), 2**31)
                rest = rest[2:]
            case "search", text if text:
                request.text = " ".join(rest[1:])
                rest = []
            case _:
                raise bad_usage(call, "auction")
    return request


async def _sell(call: PlayerCall, words: Words) -> Reply:
    if len(words) > 1 and "#" in words[0]:  # a set's piece, of which there is one
        item = words[0]
        price_words = words[2:] if keyword(words[1:2], _IN_ENGLISH) == "for" else words[1:]
        rest = ["1", "for", *price_words]
    elif len(words) < 3:
        raise bad_usage(call, "auction")
    else:
        named, after = take_item(call.game, words, call.player.world)
        item = named.id
        rest = list(after)
    after_the_first, currency = take_currency(call, rest[1:])
    count, price = _count_and_price(call, [*rest[:1], *after_the_first])
    request = pb.CreateListingRequest(item=item, count=count, currency=currency)
    request.price = amounts.exact(price)
    return (await calls.create(call, request)).reply


def _count_and_price(call: PlayerCall, words: Words) -> tuple[int, int]:
    marks = [keyword([word], _IN_ENGLISH) for word in words]
    if "for" in marks:
        count, price = words[: marks.index("for")], words[marks.index("for") + 1 :]
    elif len(found := rules.readings(words)) > 1:
        raise Refused(Reason.REASON_AMBIGUOUS_AMOUNT, "auction.ambiguous", typed=" ".join(words))
    elif found:
        return found[0]
    else:  # reading them then says what is wrong
        count, price = words[:1], words[1:]
    if not (count and price):
        raise bad_usage(call, "auction")
    return amounts.parse_count(" ".join(count)), amounts.parse_money(" ".join(price))
