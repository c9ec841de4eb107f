"""Boosts. Each is a timed modifier, of a player, of a gang or of the whole server."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1.boost_pb2 import UseVialRequest
from minecake_economy.boosts import calls, commands, operating


async def start(runtime: Runtime) -> None:
    runtime.work_every(2, calls.see_off_the_ended)


FEATURE = Feature(
    routes=[player_route(UseVialRequest, calls.use_vial, system="boosts"), *operating.ROUTES],
    commands=[Command("boost", commands.boost, commands.complete)],
    start=start,
)
