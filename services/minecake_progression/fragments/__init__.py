"""Fragments. They are items, so holding one is all it takes: this only merges them."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1.fragment_pb2 import MergeFragmentsRequest
from minecake_progression.fragments import calls

FEATURE = Feature(
    routes=[player_route(MergeFragmentsRequest, calls.merge, system="fragments")],
    commands=[Command("fragment", calls.fragment, calls.complete)],
)
