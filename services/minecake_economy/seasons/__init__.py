"""The seasons' shops. Mining finds their currencies by the calendar alone."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route, write_route
from minecake.v1 import season_pb2 as pb
from minecake_economy.seasons import calls, commands


async def start(runtime: Runtime) -> None:
    runtime.work_every(2, calls.announce_starts)


FEATURE = Feature(
    routes=[
        write_route(pb.GetSeasonsRequest, calls.get_seasons),
        player_route(pb.BuyInSeasonRequest, calls.buy, system="seasons"),
    ],
    commands=[Command("season", commands.season, commands.complete)],
    start=start,
)
