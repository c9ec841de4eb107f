"""Players claim a reward once a day, which grows with each day in a row."""

from minecake.config.systems import System
from minecake.runtime import deeds
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.operator_views import Undoable
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import filler
from minecake.runtime.routes import player_route
from minecake.v1.daily_pb2 import ClaimDailyRequest
from minecake_progression.daily import calls, contributions
from minecake_progression.daily.settings import DailySettings

FEATURE = Feature(
    __name__,
    switch=System("daily", is_opt_in=True),
    settings=[DailySettings],
    checks=[contributions.prizes_exist],
    routes=[player_route(ClaimDailyRequest, calls.claim)],
    commands=[
        Command(
            "daily",
            [Form(calls.claim_command, optional(filler("claim", "prendre", "récupérer")))],
            names=["daily", "quotidien", "cadeau"],
            french="cadeau",
            mistaken_for=["récompense", "reward", "journalier"],
        )
    ],
    subscriptions=[deeds.subscriber(calls.remind_of_the_daily, ["join"], system="daily")],
    provides=[contributions.SOURCES, contributions.REWARDS, Undoable("daily")],
)
