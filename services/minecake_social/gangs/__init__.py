"""Players form gangs. Each call that changes one locks its row, so they run one at a time."""

from minecake.admin.v1 import social_pb2
from minecake.config.systems import System
from minecake.infra.pruning import EVERY_SECONDS
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.operators import MODERATE, operator_route
from minecake.runtime.routes import player_route, transaction_route
from minecake.v1 import gang_pb2 as pb
from minecake_social.gangs import (
    admin,
    bank,
    bank_admin,
    checks,
    commands,
    contributions,
    forecast,
    lifecycle,
    members,
    pruning,
    queries,
    staff,
    succession,
)
from minecake_social.gangs.settings import GangsSettings

FEATURE = Feature(
    __name__,
    switch=System("gangs"),
    settings=[GangsSettings],
    checks=[checks.keys_refer_to_something],
    routes=[
        player_route(pb.GetGangRequest, queries.get_gang),
        transaction_route(pb.GetTopGangsRequest, queries.get_top),
        player_route(pb.CreateGangRequest, lifecycle.create),
        player_route(pb.DisbandGangRequest, lifecycle.disband),
        player_route(pb.InviteToGangRequest, members.invite),
        player_route(pb.JoinGangRequest, members.join),
        player_route(pb.LeaveGangRequest, members.leave),
        player_route(pb.KickFromGangRequest, members.kick),
        player_route(pb.SetGangRoleRequest, members.set_role),
        player_route(pb.SetRivalRequest, members.set_rival),
        player_route(pb.DepositToGangRequest, bank.deposit),
        player_route(pb.WithdrawFromGangRequest, bank.withdraw),
        player_route(pb.GetGangHistoryRequest, bank.get_history),
        player_route(pb.UpgradeGangRequest, bank.upgrade),
        operator_route(social_pb2.RenameGangRequest, lifecycle.rename_for_operator),
        operator_route(social_pb2.DisbandGangRequest, lifecycle.disband_for_operator),
        operator_route(social_pb2.HandOverGangRequest, succession.hand_over),
        *bank_admin.ROUTES,
    ],
    commands=[
        Command(
            "gang",
            commands.FORMS,
            names=["gang", "g"],
            mistaken_for=["clan", "guilde", "guild", "faction", "team"],
        ),
        Command(
            "gangbank",
            staff.FORMS,
            reads_holdings=False,
            names=["gangbank", "banquegang"],
            french="banquegang",
            permission=MODERATE,
        ),
    ],
    jobs=[Every(2, lifecycle.pass_on_late_taxes), Every(EVERY_SECONDS, pruning.prune_gangs)],
    provides=[
        *contributions.PROVIDED,
        *forecast.PROVIDED,
        *admin.VIEWS,
        succession.ERASURE,
        bank_admin.BANK_PAGE,
    ],
)
