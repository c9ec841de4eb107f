"""Players improve their pickaxe with enchants and Efficiency books."""

from minecake.admin.v1.endgame_pb2 import SetEnchantRequest
from minecake.config.systems import System
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import player_route
from minecake.v1 import enchant_pb2 as pb
from minecake_progression.enchants import (
    admin,
    calls,
    checks,
    commands,
    contributions,
    forecast,
    progress,
)
from minecake_progression.enchants.settings import EnchantsSettings

FEATURE = Feature(
    __name__,
    needs=["shop"],
    switch=System("enchants"),
    settings=[EnchantsSettings],
    checks=[checks.keys_refer_to_something],
    strict_checks=[checks.the_best_pickaxe_holds_every_level],
    routes=[
        player_route(pb.GetEnchantsRequest, calls.get_enchants),
        player_route(pb.BuyEnchantRequest, calls.buy),
        player_route(pb.SwitchEnchantRequest, calls.switch),
        player_route(pb.ApplyBookRequest, calls.apply_book),
        operator_route(SetEnchantRequest, calls.set_enchant),
    ],
    commands=[
        Command(
            "enchant",
            commands.FORMS,
            names=["enchant", "enchants", "enchanter"],
            french="enchanter",
            mistaken_for=["enchantement"],
        )
    ],
    provides=[
        *contributions.PROVIDED,
        *forecast.PROVIDED,
        *admin.VIEWS,
        progress.ENCHANT,
        progress.BOOKS,
    ],
)
