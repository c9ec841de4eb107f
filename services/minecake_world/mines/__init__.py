"""Private mines: spaces like the worlds, that are refilled instead of growing back."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import mine_pb2 as pb
from minecake_world.mines import calls, commands, visits


async def start(runtime: Runtime) -> None:
    runtime.work_every(0.5, visits.keep_mines)


FEATURE = Feature(
    routes=[
        player_route(pb.GetMineRequest, calls.get_mine, reads_holdings=False, system="mines"),
        player_route(pb.ListMinesRequest, calls.list_mines, reads_holdings=False, system="mines"),
        player_route(pb.CreateMineRequest, calls.create, system="mines"),
        player_route(pb.EnterMineRequest, calls.enter, reads_holdings=False, system="mines"),
        player_route(pb.UpgradeMineRequest, calls.upgrade, system="mines"),
        player_route(pb.ComposeMineRequest, calls.compose, reads_holdings=False, system="mines"),
        player_route(pb.SetMineRulesRequest, calls.set_rules, reads_holdings=False, system="mines"),
        player_route(
            pb.SetMineMemberRequest, calls.set_member, reads_holdings=False, system="mines"
        ),
    ],
    commands=[Command("mine", commands.mine, commands.complete)],
    start=start,
)
