"""Which world each player is in."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import travel_pb2 as pb
from minecake_world.travel import calls, commands
from minecake_world.travel.displaced import move_displaced_players


async def start(runtime: Runtime) -> None:
    async def move_displaced() -> None:
        async with runtime.work() as work:
            await move_displaced_players(work)

    runtime.every(1, move_displaced)


FEATURE = Feature(
    routes=[
        player_route(pb.EnterWorldRequest, calls.enter_world, reads_holdings=False),
        player_route(pb.EnterHubRequest, calls.enter_hub, reads_holdings=False),
    ],
    commands=[
        Command("world", commands.world, commands.complete_world, reads_holdings=False),
        Command("hub", commands.hub, reads_holdings=False),
    ],
    start=start,
)
