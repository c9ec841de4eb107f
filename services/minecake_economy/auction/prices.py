"""Players see what an item has lately sold for, before they buy or sell it."""

from collections.abc import Iterator, Sequence
from statistics import median_high, median_low

from minecake.base import amounts
from minecake.base.phrases import Phrase, Value, duration
from minecake.base.refusal import Reason, Refused
from minecake.ledger import assets
from minecake.ledger.errors import quantity
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import auction_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_economy.auction import calls, sales
from minecake_economy.auction.sales import Sale

_IN_CHAT = 5


async def get_recent_sales(
    call: PlayerCall, request: pb.GetRecentSalesRequest
) -> pb.GetRecentSalesResponse:
    if (item := request.item.partition("#")[0]) not in calls.tradable_names(call):
        raise Refused(Reason.REASON_UNKNOWN_ITEM, item=request.item)
    recent = (await sales.recent(call, [item]))[item]
    response = pb.GetRecentSalesResponse()
    for sale in recent:
        price = amounts.exact(sale.price)
        response.sales.add(
            time_ms=sale.at_ms, count=sale.count, currency=sale.currency, price=price
        )
    for currency, (each, _) in unit_prices(recent).items():
        response.unit_prices[currency] = amounts.exact(each)
    return response


async def show_prices(call: PlayerCall, item: str) -> Reply:
    name = calls.tradable_names(call)[item]
    if not (recent := (await sales.recent(call, [item]))[item]):
        return call.translator.reply(Phrase("auction.prices.none", item=name))
    lines = [
        Phrase(
            "auction.prices.sale",
            age=duration(call.now_ms - sale.at_ms),
            count=sale.count,
            price=_money(call, sale.currency, sale.price),
        )
        for sale in recent[:_IN_CHAT]
    ]
    title = Phrase("auction.prices.title", item=name)
    return call.translator.reply(title, *usual_price_lines(call, recent), *lines)


def usual_price_lines(work: UnitOfWork, recent: Sequence[Sale]) -> Iterator[Phrase]:
    for currency, (price, count) in unit_prices(recent).items():
        yield Phrase("auction.prices.usual", price=_money(work, currency, price), sales=count)


def unit_prices(recent: Sequence[Sale]) -> dict[str, tuple[int, int]]:
    """Return the median price of one, and how many sales that is from, by currency."""
    each: dict[str, list[int]] = {}
    for sale in recent:
        each.setdefault(sale.currency, []).append(sale.price // sale.count)
    return {
        currency: ((median_low(prices) + median_high(prices)) // 2, len(prices))
        for currency, prices in each.items()
    }


def _money(work: UnitOfWork, currency: str, thousandths: int) -> Value:
    return quantity(work.game, assets.currency(currency), thousandths)
