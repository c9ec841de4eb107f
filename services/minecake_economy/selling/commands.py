"""The /sell command sells one kind of item, or all everyday resources."""

from minecake.catalogue.model import Item
from minecake.runtime.player_views import sale_warnings
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, any_order, either, optional
from minecake.runtime.reader.slots import filler
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake.v1.sell_pb2 import SellRequest
from minecake_economy.selling import calls


async def _sell(
    call: PlayerCall, item: Item | None = None, count: int | None = None, everything: bool = False
) -> Reply:
    request = SellRequest(item=item.id if item else "", count=count)
    for warnings in sale_warnings(call.config):
        held = await call.ledger.holdings(call.player.holder)
        sold = {one.id: number for one, number in calls.offered_in(call, request, held)}
        if lines := await warnings.by_hand(call, sold, held.of_kind("item")):
            return call.translator.reply(*lines)
    return (await calls.sell(call, request)).reply


_ALL = either(common.ALL, filler("max"))
_ITEM = common.held_item(lambda item: not item.good)

FORMS = [
    Form(_sell, optional(_ALL)),
    Form(_sell, any_order(_ITEM, optional(either(common.COUNT, _ALL)))),
]
