"""After the last rank, players climb prestige levels and ascensions."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.player_views import MomentKind
from minecake.runtime.reader.forms import Form
from minecake.runtime.routes import player_route
from minecake.v1 import prestige_pb2 as pb
from minecake_progression.prestige import calls, commands, progress
from minecake_progression.prestige.bonus import BonusUpdater
from minecake_progression.prestige.settings import PrestigeSettings


async def start(runtime: Runtime) -> None:
    runtime.every(1, BonusUpdater(runtime).follow_config)


FEATURE = Feature(
    __name__,
    settings=[PrestigeSettings],
    routes=[
        player_route(pb.PrestigeRequest, calls.prestige),
        player_route(pb.AscendRequest, calls.ascend, reads_holdings=False),
    ],
    commands=[
        Command("prestige", [Form(commands.prestige)]),
        Command(
            "ascension",
            [Form(commands.ascension)],
            reads_holdings=False,
            names=["ascension", "ascend"],
        ),
    ],
    provides=[MomentKind("prestige"), MomentKind("ascension"), progress.PRESTIGE],
    start=start,
)
