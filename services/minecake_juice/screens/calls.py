"""A game server asks for a whole screen when it has lost track of it."""

from minecake.modifiers import events
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import screen_pb2 as pb
from minecake_juice.delivery.audience import Listener
from minecake_juice.preferences.calls import preferences_of
from minecake_juice.screens.canvas import canvases_of


async def get_screen(call: PlayerCall, request: pb.GetScreenRequest) -> pb.GetScreenResponse:
    running = await events.running(call.tx, call.now_ms)
    listener = Listener(call.player, await preferences_of(call))
    [canvas], _ = await canvases_of(call, [listener], running, {})
    parts, _ = canvas.draw(canvas.settled)
    response = pb.GetScreenResponse(screen=pb.Screen(session=call.player.session))
    response.screen.MergeFromString(b"".join(parts))
    return response
