"""Pets. One is active at a time, and it grows with the blocks that its owner mines."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import pet_pb2 as pb
from minecake_progression.pets import calls, commands, growing


async def start(runtime: Runtime) -> None:
    runtime.work_every(2, growing.raise_levels)


FEATURE = Feature(
    routes=[
        player_route(pb.GetPetsRequest, calls.get_pets, system="pets"),
        player_route(pb.ChoosePetRequest, calls.choose, system="pets"),
    ],
    commands=[Command("pet", commands.pet, commands.complete)],
    start=start,
)
