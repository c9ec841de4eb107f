"""Gear is the shop's weapons and armour, and the pieces that players buy from seasons' sets."""

from minecake.config.systems import System
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import gear_pb2 as pb
from minecake_economy.gear import admin, awakening, calls, commands, contributions, progress
from minecake_economy.gear.settings import GearSettings, SetsSettings

FEATURE = Feature(
    __name__,
    switch=System("gear", more_files=[SetsSettings.file]),
    settings=[GearSettings, SetsSettings],
    routes=[
        player_route(pb.GetGearRequest, calls.get_gear),
        player_route(pb.BuyGearRequest, calls.buy),
        player_route(pb.UpgradeGearRequest, calls.upgrade),
        player_route(pb.BuyGearEnchantRequest, calls.buy_enchant),
        player_route(pb.SwitchGearEnchantRequest, calls.switch_enchant),
        player_route(pb.UnbindGearRequest, calls.unbind),
        player_route(pb.DrawAwakeningRequest, awakening.draw),
        player_route(pb.ChooseAwakeningRequest, awakening.choose),
    ],
    commands=[
        Command(
            "gear",
            commands.FORMS,
            names=["gear", "équipement"],
            french="équipement",
            mistaken_for=["armes", "armure", "stuff", "equipment"],
        )
    ],
    provides=[*contributions.PROVIDED, *admin.VIEWS, progress.GEAR],
)
