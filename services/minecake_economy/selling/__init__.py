"""Selling, by hand or as things are mined."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import sell_pb2 as pb
from minecake_economy.selling import calls, commands
from minecake_economy.selling.settings import SellSettings

FEATURE = Feature(
    routes=[
        player_route(pb.SellRequest, calls.sell),
        player_route(pb.SetAutosellRequest, calls.set_autosell, reads_holdings=False),
        player_route(pb.GetAutosellRequest, calls.get_autosell, reads_holdings=False),
    ],
    commands=[
        Command("sell", commands.sell, commands.complete_sell),
        Command("autosell", commands.autosell, commands.complete_autosell, reads_holdings=False),
    ],
    settings=[SellSettings],
)
