"""Podiums are the top lists of the day, the week and the month. Their winners get prizes."""

from minecake.config.systems import System
from minecake.infra.pruning import EVERY_SECONDS
from minecake.runtime import deeds
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Every, Feature
from minecake.runtime.operator_views import Undoable
from minecake.runtime.routes import transaction_route
from minecake.v1.podium_pb2 import GetPodiumRequest
from minecake_economy.podiums import calls, closing, commands, contributions, store
from minecake_economy.podiums.settings import PodiumsSettings


async def start(runtime: Runtime) -> None:
    runtime.work_through(60, closing.close_a_podium)


FEATURE = Feature(
    __name__,
    switch=System("podiums", is_opt_in=True),
    settings=[PodiumsSettings],
    checks=[contributions.prizes_exist],
    routes=[transaction_route(GetPodiumRequest, calls.get_podium)],
    commands=[
        Command(
            "podium", commands.FORMS, reads_holdings=False, mistaken_for=["gagnants", "winners"]
        )
    ],
    jobs=[Every(EVERY_SECONDS, store.prune_podiums)],
    subscriptions=[deeds.subscriber(store.count_for_podiums, ["mine", "sell"], system="podiums")],
    provides=[contributions.SOURCES, contributions.REWARDS, calls.PLACEHOLDERS, Undoable("podium")],
    start=start,
)
