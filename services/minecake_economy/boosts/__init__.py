"""A boost is a timed modifier for a player, a gang or the whole server."""

from minecake.config.systems import System
from minecake.config.warnings import Warnings
from minecake.internal.v1.inbox_pb2 import BoostDue
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.routes import player_route
from minecake.runtime.subscriptions import Subscriber
from minecake.v1.boost_pb2 import UseVialRequest
from minecake_economy.boosts import admin, calls, checks, commands, contributions, forecast
from minecake_economy.boosts.settings import BoostsSettings

FEATURE = Feature(
    __name__,
    needs=["gangs"],
    switch=System("boosts"),
    settings=[BoostsSettings],
    checks=[checks.keys_refer_to_something],
    routes=[player_route(UseVialRequest, calls.use_vial), *admin.ROUTES],
    commands=[
        Command(
            "boost",
            commands.FORMS,
            names=["boost", "boosts", "fiole"],
            mistaken_for=["boire", "potion", "vial"],
        )
    ],
    jobs=[Every(2, calls.expire_boosts)],
    subscriptions=[Subscriber(BoostDue, admin.start_planned_boosts)],
    provides=[
        *contributions.PROVIDED,
        *forecast.PROVIDED,
        *admin.VIEWS,
        Warnings(checks.ranks_are_for_tiers_that_exist),
    ],
)
