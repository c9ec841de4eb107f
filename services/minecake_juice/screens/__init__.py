"""A player's screen has their pickaxe, inventory, boss bars, gear, effects and HUD."""

from minecake.config.systems import System
from minecake.infra import subjects
from minecake.internal.v1.bus_pb2 import RedrawRequest
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.player_views import ManifestPart, MomentKind
from minecake.runtime.routes import player_route
from minecake.v1 import screen_pb2 as pb
from minecake_juice.screens import hud, store
from minecake_juice.screens.calls import get_screen
from minecake_juice.screens.settings import HudSettings
from minecake_juice.screens.updater import EVERY_SECONDS, ScreenUpdater


async def start(runtime: Runtime) -> None:
    async def redraw(content: bytes) -> bytes:
        async with runtime.work() as work:
            await store.forget(work.tx, RedrawRequest.FromString(content).server)
        return b""

    await runtime.bus.serve(subjects.REDRAW, redraw)
    updater = ScreenUpdater(runtime)
    runtime.every(EVERY_SECONDS, updater.update_screens, steadily=True)
    runtime.after_jobs.push_async_callback(updater.lease.give_up)


FEATURE = Feature(
    __name__,
    needs=["delivery", "enchants", "moments", "preferences", "prestige", "skins"],
    settings=[HudSettings],
    checks=[hud.pills_show_something],
    routes=[player_route(pb.GetScreenRequest, get_screen)],
    provides=[System("hud"), MomentKind("level"), ManifestPart(hud.add_sidebars)],
    start=start,
)
