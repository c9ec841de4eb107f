"""The /inventory command lists a player's items, and /eat eats one."""

from minecake.base.phrases import Phrase
from minecake.catalogue.lookup import take_item
from minecake.ledger import assets
from minecake.ledger.errors import quantity
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.inventory_pb2 import EatRequest
from minecake.v1.reply_pb2 import Reply
from minecake_economy.inventory import eating


async def inventory(call: PlayerCall, words: Words) -> Reply:
    held = (await call.ledger.holdings(call.player.holder)).of_kind("item")
    lines = [
        Phrase("wallet.item", stack=quantity(call.game, assets.item(id_), held[id_]), id=id_)
        for id_ in call.game.items
        if id_ in held
    ]
    return call.translator.reply(*lines or [Phrase("wallet.no-items")])


async def eat(call: PlayerCall, words: Words) -> Reply:
    if not words:
        raise bad_usage(call, "eat")
    item, rest = take_item(call.game, words, call.player.world)
    if rest:
        raise bad_usage(call, "eat")
    return (await eating.eat(call, EatRequest(item=item.id))).reply


async def complete_eat(call: PlayerCall, words: Words) -> list[str]:
    held = (await call.ledger.holdings(call.player.holder)).of_kind("item")
    edible = [item.id for item in call.game.items.values() if item.effect and item.id in held]
    return edible if len(words) == 1 else []
