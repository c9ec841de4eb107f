"""Climbing the ranks."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1.rank_pb2 import RankUpRequest
from minecake_progression.ranks import calls, commands

FEATURE = Feature(
    routes=[player_route(RankUpRequest, calls.rank_up)],
    commands=[
        Command("rank", commands.rank_menu),
        Command("rankup", commands.rank_up, commands.complete_rank_up),
    ],
)
