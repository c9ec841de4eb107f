"""Operators freeze a player from the admin service, and staff do so from the game."""

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.modifiers.rules import player_scope
from minecake.runtime.operators import OperatorCall


async def freeze(call: OperatorCall, request: pb.FreezeRequest) -> pb.FreezeResponse:
    player = await call.about(request.player)
    if await call.ledger.is_frozen(player.holder) != request.frozen:
        await call.ledger.set_frozen(player.holder, frozen=request.frozen)
        call.refresh_snapshot(player_scope(player.holder))  # their swings may be paying a tax
        news = Phrase("freeze.started" if request.frozen else "freeze.ended")
        await call.tell([player.holder], news)
    call.details["frozen"] = str(request.frozen).lower()
    return pb.FreezeResponse(name=player.name, frozen=request.frozen)
