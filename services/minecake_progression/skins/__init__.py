"""Looks for the pickaxe, unlocked by a milestone or a scroll."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import skin_pb2 as pb
from minecake_progression.skins import calls, commands, milestones


async def start(runtime: Runtime) -> None:
    runtime.work_every(3, milestones.unlock_for_everyone)


FEATURE = Feature(
    routes=[
        player_route(pb.GetSkinsRequest, calls.get_skins, system="skins"),
        player_route(pb.WearSkinRequest, calls.wear, system="skins"),
    ],
    commands=[Command("skin", commands.skin, commands.complete)],
    start=start,
)
