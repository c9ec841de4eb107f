"""Players eat an item for its effect through InventoryService.Eat."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import item_by_id
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.translator import effect_message
from minecake.v1.inventory_pb2 import EatRequest, EatResponse
from minecake.v1.reply_pb2 import Action


async def eat(call: PlayerCall, request: EatRequest) -> EatResponse:
    item = item_by_id(call.game, request.item)
    if item.effect is None:
        raise Refused(Reason.REASON_NOT_EDIBLE, item=item)
    await call.ledger.post("eat", [Move(call.player.holder, assets.item(item.id), -1)])
    effect = Action(effect=effect_message(item.effect))
    return EatResponse(
        reply=call.translator.reply(Phrase("inventory.ate", item=item), actions=[effect])
    )
