"""Selling things as they are mined. Mining does the sale, on the terms that are chosen here."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route
from minecake.v1 import sell_pb2 as pb
from minecake_economy.autosell import calls, commands, summary
from minecake_economy.autosell.keeping import Keeper


async def start(runtime: Runtime) -> None:
    runtime.work_every(1, Keeper().update_withheld)
    runtime.work_every(1, summary.send_summaries)


FEATURE = Feature(
    __name__,
    needs=["selling"],
    routes=[
        player_route(pb.SetAutosellRequest, calls.set_autosell, reads_holdings=False),
        player_route(pb.GetAutosellRequest, calls.get_autosell, reads_holdings=False),
    ],
    commands=[
        Command(
            "autosell",
            commands.autosell,
            commands.complete_autosell,
            reads_holdings=False,
            names=["autosell", "autovente"],
        )
    ],
    start=start,
)
