"""The /sell command sells one kind of item, or all everyday resources."""

from minecake.base import amounts
from minecake.catalogue.lookup import take_item
from minecake.runtime.commands import Words
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake.v1.sell_pb2 import SellRequest
from minecake_economy.selling import calls

_ALL = ("", "all", "tout", "max")


async def sell(call: PlayerCall, words: Words) -> Reply:
    request = SellRequest()
    if " ".join(words).lower() not in _ALL:
        item, rest = take_item(call.game, words, call.player.world)
        request.item = item.id
        if (count := " ".join(rest)).lower() not in _ALL:
            request.count = amounts.parse_count(count)
    return (await calls.sell(call, request)).reply


async def complete_sell(call: PlayerCall, words: Words) -> list[str]:
    if len(words) > 1:
        return []
    return list((await call.ledger.holdings(call.player.holder)).of_kind("item"))
