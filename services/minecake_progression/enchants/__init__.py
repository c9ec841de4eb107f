"""The pickaxe's enchants, and its Efficiency books."""

from minecake.admin.v1.endgame_pb2 import SetEnchantRequest
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import player_route
from minecake.v1 import enchant_pb2 as pb
from minecake_progression.enchants import calls, commands

FEATURE = Feature(
    routes=[
        player_route(pb.GetEnchantsRequest, calls.get_enchants, system="enchants"),
        player_route(pb.BuyEnchantRequest, calls.buy, system="enchants"),
        player_route(pb.SwitchEnchantRequest, calls.switch, system="enchants"),
        player_route(pb.ApplyBookRequest, calls.apply_book, system="enchants"),
        operator_route(SetEnchantRequest, calls.set_enchant),
    ],
    commands=[Command("enchant", commands.enchant, commands.complete)],
)
