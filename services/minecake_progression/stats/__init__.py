"""/stats shows a player's time, their blocks, and their finds beside what the odds would give."""

from minecake.runtime import deeds
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import transaction_route
from minecake.v1.stats_pb2 import GetStatsRequest
from minecake_progression.stats import calls, finds

FEATURE = Feature(
    __name__,
    needs=["attendance"],
    routes=[transaction_route(GetStatsRequest, calls.get_stats)],
    commands=[
        Command(
            "stats",
            calls.FORMS,
            names=["stats", "statistiques"],
            mistaken_for=["profil", "profile", "playtime", "statistics"],
        )
    ],
    subscriptions=[deeds.subscriber(finds.count_finds, ["find"])],
)
