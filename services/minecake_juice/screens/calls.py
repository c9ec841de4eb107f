"""A game server asks for a whole screen when it has lost track of it."""

from minecake.modifiers import events
from minecake.modifiers.store import perks_of
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import screen_pb2 as pb
from minecake_juice.preferences.calls import preferences_of
from minecake_juice.screens import parts


async def get_screen(call: PlayerCall, request: pb.GetScreenRequest) -> pb.GetScreenResponse:
    holder = call.player.holder
    holdings = await call.ledger.holdings(holder)
    running = await events.running(call.tx, call.now_ms)
    perks = (await perks_of(call.tx, call.config.registry, [holder])).get(holder, "")
    provided = await parts.provided_for(call.tx, call.config, [call.player], {holder: holdings})
    preferences = await preferences_of(call)
    drawn = parts.of(
        call.config, call.player, preferences, perks, holdings, provided[holder], running
    )
    return pb.GetScreenResponse(screen=parts.screen(call.player.session, drawn))
