"""What stays on a player's screen: pickaxe, inventory, boss bars, gear, effects and HUD."""

from minecake import events
from minecake.equipment import store as equipment
from minecake.internal.v1.bus_pb2 import RedrawRequest
from minecake.modifiers.store import perks_of
from minecake.runtime import subjects
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.runtime.work import PlayerCall
from minecake.v1 import screen_pb2 as pb
from minecake_juice.preferences.calls import preferences_of
from minecake_juice.screens import hud, parts, store
from minecake_juice.screens.painter import Painter


async def get_screen(call: PlayerCall, request: pb.GetScreenRequest) -> pb.GetScreenResponse:
    holdings = await call.ledger.holdings(call.player.holder)
    running = await events.running(call.tx, call.now_ms)
    own = (await perks_of(call.tx, [call.player.holder])).get(call.player.holder, "")
    [gear] = (
        await equipment.of_each(call.tx, call.config, {call.player.holder: holdings})
    ).values()
    preferences = await preferences_of(call)
    drawn = parts.of(call.config, call.player, preferences, own, holdings, gear, running)
    return pb.GetScreenResponse(screen=parts.screen(call.player.session, drawn))


async def start(runtime: Runtime) -> None:
    async def redraw(content: bytes) -> bytes:
        async with runtime.work() as work:
            await store.forget(work.tx, RedrawRequest.FromString(content).server)
        return b""

    await runtime.bus.serve(subjects.REDRAW, redraw)
    runtime.every(0.4, Painter(runtime).paint_screens)


FEATURE = Feature(
    routes=[player_route(pb.GetScreenRequest, get_screen)],
    settings=[hud.HudSettings],
    checks=[hud.pills_show_something],
    start=start,
)
