"""Players climb the ranks by paying each one's price."""

from minecake.admin.v1.players_pb2 import SetRankRequest
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.player_views import MomentKind
from minecake.runtime.reader.forms import Form
from minecake.runtime.routes import player_route
from minecake.v1.rank_pb2 import RankUpRequest
from minecake_progression.ranks import admin, calls, commands, progress

FEATURE = Feature(
    __name__,
    needs=["craft"],
    routes=[
        player_route(RankUpRequest, calls.rank_up),
        operator_route(SetRankRequest, admin.set_rank, reads_holdings=True),
    ],
    commands=[
        Command(
            "rank",
            commands.RANK,
            names=["rang", "rank"],
            english="rank",
            mistaken_for=["grade", "ranks"],
        ),
        Command("rankup", commands.RANK_UP, names=["rankup", "monter"], french="monter"),
        Command(
            "admin", [Form(admin.pickaxe_table)], reads_holdings=False, permission="minecake.admin"
        ),
    ],
    provides=[MomentKind("rank"), MomentKind("pickaxe"), admin.NOTE_NAMES, progress.RANK],
)
