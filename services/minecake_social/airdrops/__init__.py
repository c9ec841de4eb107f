"""Airdrops: crates that land on a schedule, each for whoever claims it first."""

from minecake.admin.v1.social_pb2 import StartAirdropRequest
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import player_route, write_route
from minecake.v1 import airdrop_pb2 as pb
from minecake_social.airdrops import calls, landing


async def start(runtime: Runtime) -> None:
    runtime.work_every(1, landing.keep_schedule)


FEATURE = Feature(
    routes=[
        write_route(pb.GetAirdropRequest, calls.get_airdrop),
        player_route(pb.ClaimAirdropRequest, calls.claim, reads_holdings=False, system="airdrops"),
        operator_route(StartAirdropRequest, calls.start_airdrop),
    ],
    commands=[Command("airdrop", calls.airdrop, reads_holdings=False)],
    start=start,
)
