"""Each player has quests for the day and the week, which count their deeds and pay when done."""

from minecake.config.systems import System
from minecake.infra.pruning import EVERY_SECONDS
from minecake.runtime import deeds
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.operator_views import Erasure, Undoable
from minecake.runtime.player_views import MomentKind
from minecake.runtime.reader.forms import Form
from minecake.runtime.routes import player_route
from minecake.v1.quest_pb2 import GetQuestsRequest
from minecake_progression.quests import calls, contributions, counting, store
from minecake_progression.quests.settings import KINDS, QuestsSettings

FEATURE = Feature(
    __name__,
    needs=["craft"],
    switch=System("quests", is_opt_in=True),
    settings=[QuestsSettings],
    checks=[contributions.prizes_exist],
    strict_checks=[contributions.items_exist],
    routes=[player_route(GetQuestsRequest, calls.get_quests, reads_holdings=False)],
    commands=[
        Command(
            "quests",
            [Form(calls.list_quests)],
            reads_holdings=False,
            names=["quests", "quêtes"],
            french="quêtes",
            mistaken_for=["missions", "défis", "objectifs"],
        )
    ],
    jobs=[Every(EVERY_SECONDS, store.prune_quests)],
    subscriptions=[deeds.subscriber(counting.count_for_quests, ["join", *KINDS], system="quests")],
    provides=[
        MomentKind("quest"),
        contributions.SOURCES,
        contributions.REWARDS,
        Undoable("quest"),
        Erasure(store.forget),
    ],
)
