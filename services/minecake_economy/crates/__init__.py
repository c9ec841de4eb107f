"""Crates. A key opens one weighted draw, whose odds players see."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import crate_pb2 as pb
from minecake_economy.crates import calls, commands

FEATURE = Feature(
    routes=[
        player_route(pb.GetCratesRequest, calls.get_crates, system="crates"),
        player_route(pb.OpenCrateRequest, calls.open_crate, system="crates"),
    ],
    commands=[Command("crate", commands.crate, commands.complete)],
)
