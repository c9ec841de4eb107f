"""An airdrop lands crates on a schedule, each for whoever claims it first."""

from minecake.admin.v1.social_pb2 import StartAirdropRequest
from minecake.config.systems import System
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature, prune_when_over
from minecake.runtime.operators import operator_route
from minecake.runtime.reader.forms import Form
from minecake.runtime.routes import player_route, transaction_route
from minecake.v1 import airdrop_pb2 as pb
from minecake_social.airdrops import admin, calls, checks, contributions, landing, limits
from minecake_social.airdrops.settings import AirdropsSettings

FEATURE = Feature(
    __name__,
    switch=System("airdrops"),
    settings=[AirdropsSettings],
    checks=[checks.keys_refer_to_something],
    routes=[
        transaction_route(pb.GetAirdropRequest, calls.get_airdrop),
        player_route(pb.ClaimAirdropRequest, calls.claim),
        operator_route(StartAirdropRequest, calls.start_airdrop),
    ],
    commands=[
        Command(
            "airdrop",
            [Form(calls.airdrop)],
            reads_holdings=False,
            names=["airdrop", "largage"],
            french="largage",
        )
    ],
    jobs=[
        Every(1, landing.announce_and_land),
        prune_when_over("airdrops", "start_ms"),
        prune_when_over("airdrop_claims", "end_ms"),
    ],
    provides=[*contributions.PROVIDED, *admin.VIEWS, limits.CRATES],
)
