"""Vote sites send NuVotifier's votes. Each earns a package, extends a streak, and nears a party."""

from minecake.config.systems import System
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature, prune_when_over
from minecake.runtime.operator_views import Erasure
from minecake.runtime.player_views import MomentKind
from minecake.runtime.reader.forms import Form
from minecake_social.votes import admin, checks, commands, listener, rewarding, store
from minecake_social.votes.settings import VotesSettings


async def start(runtime: Runtime) -> None:
    runtime.work_through(1, rewarding.reward_one_vote)
    await listener.start(runtime)


FEATURE = Feature(
    __name__,
    needs=["listeners", "orders"],
    switch=System("votes"),
    settings=[VotesSettings],
    checks=[checks.packages_exist],
    routes=admin.ROUTES,
    commands=[
        Command(
            "vote",
            [Form(commands.list_sites)],
            reads_holdings=False,
            names=["vote", "votes", "voter"],
        )
    ],
    jobs=[prune_when_over("votes", "at_ms")],
    provides=[
        listener.LISTENER,
        Erasure(store.forget_waiting_votes),
        MomentKind("vote-party"),
        commands.PLACEHOLDERS,
        *admin.VIEWS,
    ],
    start=start,
)
