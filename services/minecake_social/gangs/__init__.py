"""Gangs. Each call that changes one holds its row's lock, so they run one at a time."""

from minecake.admin.v1 import social_pb2
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import player_route, write_route
from minecake.v1 import gang_pb2 as pb
from minecake_social.gangs import bank, commands, founding, looking, members


async def start(runtime: Runtime) -> None:
    runtime.work_every(2, founding.pass_on_late_taxes)


FEATURE = Feature(
    routes=[
        player_route(pb.GetGangRequest, looking.get_gang, system="gangs"),
        write_route(pb.GetTopGangsRequest, looking.get_top),
        player_route(pb.CreateGangRequest, founding.create, system="gangs"),
        player_route(pb.DisbandGangRequest, founding.disband, system="gangs"),
        player_route(pb.InviteToGangRequest, members.invite, system="gangs"),
        player_route(pb.JoinGangRequest, members.join, system="gangs"),
        player_route(pb.LeaveGangRequest, members.leave, system="gangs"),
        player_route(pb.KickFromGangRequest, members.kick, system="gangs"),
        player_route(pb.SetGangRoleRequest, members.set_role, system="gangs"),
        player_route(pb.SetRivalRequest, members.set_rival, system="gangs"),
        player_route(pb.DepositToGangRequest, bank.deposit, system="gangs"),
        player_route(pb.WithdrawFromGangRequest, bank.withdraw, system="gangs"),
        player_route(pb.GetGangHistoryRequest, bank.get_history, system="gangs"),
        player_route(pb.UpgradeGangRequest, bank.upgrade, system="gangs"),
        operator_route(social_pb2.RenameGangRequest, founding.rename_for_operator),
        operator_route(social_pb2.DisbandGangRequest, founding.disband_for_operator),
    ],
    commands=[Command("gang", commands.gang, commands.complete)],
    start=start,
)
