"""Players sell their items through SellService.Sell."""

from collections.abc import Mapping

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.base.refusal import Reason, Refused, malformed
from minecake.catalogue.lookup import item_by_id
from minecake.catalogue.model import Item
from minecake.internal.v1.inbox_pb2 import Sold
from minecake.ledger import assets
from minecake.ledger.assets import Holdings, Move
from minecake.ledger.errors import OverCap, Shortfall
from minecake.modifiers import rules as modifiers
from minecake.modifiers import store as modifier_store
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import sell_pb2 as pb
from minecake_economy.selling import rules
from minecake_economy.selling.settings import SellSettings


async def sell(call: PlayerCall, request: pb.SellRequest) -> pb.SellResponse:
    holder = call.player.holder
    await call.ledger.lock([holder])
    holdings = await call.ledger.holdings(holder)
    offered = offered_in(call, request, holdings)
    sales = rules.sales(offered, await sale_multiplier(call), holdings.room_for(assets.COOKIES))
    if not sales:
        raise OverCap

    total = sum(sale.total for sale in sales)
    taken = [Move(holder, assets.item(sale.item.id), -sale.count) for sale in sales]
    await call.ledger.post("sell", [*taken, Move(holder, assets.COOKIES, total)])
    counts = {sale.item.id: sale.count for sale in sales}
    await call.emit(Sold(at_ms=call.now_ms, holder=holder, counts=counts, total=total))

    balance = await call.ledger.after_debt(holder, assets.COOKIES, holdings[assets.COOKIES] + total)
    lines = [
        *(Phrase("sell.line", count=s.count, item=s.item, total=Cash(s.total)) for s in sales),
        Phrase("sell.total", total=Cash(total), balance=Cash(balance)),
    ]
    if call.player.keeps and not request.item and call.game.next_rank(call.player.rank):
        lines.append(Phrase("sell.keeping"))
    if sum(sale.count for sale in sales) < sum(count for _, count in offered):
        lines.append(Phrase("sell.balance-full"))
    return pb.SellResponse(
        sales=[
            pb.Sale(item=s.item.id, count=s.count, unit_price=amounts.exact(s.unit_price))
            for s in sales
        ],
        total=amounts.exact(total),
        balance=amounts.exact(balance),
        reply=call.translator.reply(*lines),
    )


async def sale_multiplier(call: PlayerCall) -> modifiers.Multiplier:
    in_force = await modifier_store.of_player(call.tx, call.config, call.player)
    return modifiers.multiplier(modifiers.SALE, call.rank, in_force, call.now_ms)


def offered_in(
    call: PlayerCall, request: pb.SellRequest, holdings: Holdings
) -> list[tuple[Item, int]]:
    if not request.item:
        if request.HasField("count"):
            raise malformed("a count needs an item")
        return _everyday_stacks(call, holdings.of_kind("item"))

    item = item_by_id(call.game, request.item)
    if item.good:
        raise Refused(Reason.REASON_NOTHING_TO_SELL, "sell.no-price", item=item)
    held = holdings[assets.item(item.id)]
    count = amounts.check_count(request.count) if request.HasField("count") else held
    if count > held:
        raise Shortfall({assets.item(item.id): count - held})
    if not count:
        raise Refused(Reason.REASON_NOTHING_TO_SELL, "sell.none-held", item=item)
    return [(item, count)]


def _everyday_stacks(call: PlayerCall, held: Mapping[str, int]) -> list[tuple[Item, int]]:
    rarities = call.config[SellSettings].everyday_rarities
    items = [item for item in call.game.items.values() if item.id in held and item.kind in rarities]
    if not items:
        raise Refused(Reason.REASON_NOTHING_TO_SELL, sell=call.hint("sell"))
    spare = rules.spare(call.game, call.player.rank, held) if call.player.keeps else held
    if stacks := [(item, spare[item.id]) for item in items if item.id in spare]:
        return stacks
    stop = call.hint("autosell", "keep", "off")
    raise Refused(Reason.REASON_NOTHING_TO_SELL, "sell.all-kept", command=stop)
