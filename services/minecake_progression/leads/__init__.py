"""A lead is a reason to look at a player, with its evidence. It never sanctions anyone."""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature, prune_when_over
from minecake.runtime.operators import MODERATE, operator_read_route, operator_route
from minecake_progression.leads import admin, calls, commands
from minecake_progression.leads.search import EVERY_SECONDS, Search
from minecake_progression.leads.settings import LeadsSettings


async def start(runtime: Runtime) -> None:
    runtime.every(EVERY_SECONDS, Search(runtime).search_for_leads)


FEATURE = Feature(
    __name__,
    needs=["rollbacks"],
    settings=[LeadsSettings],
    routes=[
        operator_read_route(pb.ListLeadsRequest, calls.list_leads),
        operator_route(pb.DismissLeadRequest, calls.dismiss),
    ],
    commands=[
        Command(
            "leads",
            commands.FORMS,
            reads_holdings=False,
            names=["leads", "pistes"],
            french="pistes",
            permission=MODERATE,
        )
    ],
    jobs=[prune_when_over("leads", "seen_ms")],
    provides=admin.VIEWS,
    start=start,
)
