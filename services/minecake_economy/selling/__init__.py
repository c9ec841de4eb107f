"""Selling by hand."""

from minecake.game.selling import SellSettings
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1.sell_pb2 import SellRequest
from minecake_economy.selling import calls, commands

FEATURE = Feature(
    routes=[player_route(SellRequest, calls.sell)],
    commands=[Command("sell", commands.sell, commands.complete_sell)],
    settings=[SellSettings],
)
