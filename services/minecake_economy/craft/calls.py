"""Players craft through this call of CraftService."""

from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import item_by_id
from minecake.catalogue.model import Item
from minecake.internal.v1.inbox_pb2 import Crafted
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantities
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.craft_pb2 import CraftRequest, CraftResponse
from minecake_economy.craft import rules


async def craft(call: PlayerCall, request: CraftRequest) -> CraftResponse:
    item = item_by_id(call.game, request.item)
    holder = call.player.holder
    _check_allowed(call, item)
    await call.ledger.lock([holder])
    held = (await call.ledger.holdings(holder)).of_kind("item")
    count = amounts.check_count(request.count) if request.HasField("count") else 1
    if request.max:
        # With means for none, trying for one tells the player what is missing.
        count = rules.max_craftable(call.game, item, held, intermediates=request.intermediates) or 1
    used = rules.ingredients(call.game, item, count, held, intermediates=request.intermediates)

    spent = {assets.item(item_id): amount for item_id, amount in used.items()}
    taken = [Move(holder, asset, -amount) for asset, amount in spent.items()]
    await call.ledger.post("craft", [*taken, Move(holder, assets.item(item.id), count)])
    await call.emit(
        Crafted(
            at_ms=call.now_ms,
            holder=holder,
            player_name=call.player.name,
            item=item.id,
            count=count,
        )
    )

    done = Phrase("craft.done", count=count, item=item, used=quantities(call.game, spent))
    return CraftResponse(count=count, used=used, reply=call.translator.reply(done))


def _check_allowed(call: PlayerCall, item: Item) -> None:
    if not item.recipe:
        raise Refused(Reason.REASON_NOT_CRAFTABLE, item=item)
    needed = rules.first_rank_for(call.game, item, call.player.rank)
    if needed is None:
        raise Refused(Reason.REASON_NOT_CRAFTABLE, "craft.unavailable", item=item)
    if needed is not call.rank:
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=item, rank=needed)
