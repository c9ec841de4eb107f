"""The shop's weapons and armour, and the pieces of the seasons' sets once they are bought."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import gear_pb2 as pb
from minecake_economy.gear import awakening, calls, commands

FEATURE = Feature(
    routes=[
        player_route(pb.GetGearRequest, calls.get_gear, system="gear"),
        player_route(pb.BuyGearRequest, calls.buy, system="gear"),
        player_route(pb.UpgradeGearRequest, calls.upgrade, system="gear"),
        player_route(pb.BuyGearEnchantRequest, calls.buy_enchant, system="gear"),
        player_route(pb.SwitchGearEnchantRequest, calls.switch_enchant, system="gear"),
        player_route(pb.UnbindGearRequest, calls.unbind, system="gear"),
        player_route(pb.DrawAwakeningRequest, awakening.draw, system="gear"),
        player_route(pb.ChooseAwakeningRequest, awakening.choose, system="gear"),
    ],
    commands=[Command("gear", commands.gear, commands.complete)],
)
