"""Moderators ban and kick players. Chat and mutes are the game server's."""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.infra.pruning import EVERY_SECONDS
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.operators import MODERATE, operator_read_route, operator_route
from minecake_progression.sanctions import admin, calls, commands

FEATURE = Feature(
    __name__,
    needs=["sessions"],
    routes=[
        operator_route(pb.BanPlayerRequest, calls.ban),
        operator_route(pb.UnbanPlayerRequest, calls.unban),
        operator_route(pb.KickPlayerRequest, calls.kick),
        operator_read_route(pb.ListBansRequest, calls.list_bans),
    ],
    commands=[
        Command(
            "sanction",
            commands.FORMS,
            reads_holdings=False,
            names=["sanction", "sanctionner"],
            permission=MODERATE,
        )
    ],
    jobs=[Every(EVERY_SECONDS, calls.prune_bans)],
    provides=admin.VIEWS,
)
