"""The guided start leads a newcomer step by step, in a boss bar, and pays for each step."""

from minecake.config.systems import System
from minecake.config.warnings import Warnings
from minecake.runtime import deeds
from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.operator_views import Erasure, Undoable
from minecake.runtime.player_views import MomentKind, OwnBossBars
from minecake_progression.tutorial import admin, advancing, bar, commands, contributions, store
from minecake_progression.tutorial.settings import TutorialSettings

FEATURE = Feature(
    __name__,
    needs=["craft", "selling"],
    switch=System("tutorial", is_opt_in=True),
    settings=[TutorialSettings],
    checks=[contributions.prizes_exist],
    strict_checks=[contributions.crafts_exist],
    commands=[
        Command(
            "tutorial",
            commands.FORMS,
            names=["tutorial", "tuto", "tutoriel"],
            french="tuto",
            mistaken_for=["début", "start", "didacticiel"],
        )
    ],
    subscriptions=[
        deeds.subscriber(
            advancing.advance_tutorials,
            ["join", "enter", "mine", "sell", "craft", "rank"],
            system="tutorial",
        )
    ],
    provides=[
        MomentKind("step"),
        OwnBossBars(bar.painters),
        Warnings(contributions.steps_can_be_done),
        contributions.SOURCES,
        contributions.REWARDS,
        Undoable("tutorial"),
        Erasure(store.forget),
        *admin.VIEWS,
    ],
)
