"""Moderators follow a player's gains from account to account, and take them back.

`books` reads the ledger, `rules` says whose each Cookie is, and `following` runs one through the
other. A trace shows the result, and a rollback posts its opposite.
"""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.infra import pruning
from minecake.runtime import progress
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.operators import MODERATE, operator_read_route, operator_route
from minecake_progression.rollbacks import admin, calls, commands, store, tracing


async def start(runtime: Runtime) -> None:
    runtime.work_through(pruning.EVERY_SECONDS, store.prune_rollbacks)
    runtime.work_through(pruning.EVERY_SECONDS, progress.prune_marks)


FEATURE = Feature(
    __name__,
    needs=["admin"],
    routes=[
        operator_read_route(pb.TraceRequest, tracing.trace),
        operator_read_route(pb.PreviewRollbackRequest, calls.preview),
        operator_route(pb.RollBackRequest, calls.roll_back, reads_holdings=True),
        operator_route(pb.ReverseRollbackRequest, calls.reverse),
        operator_read_route(pb.ListRollbacksRequest, calls.list_rollbacks),
    ],
    commands=[
        Command(
            "trace",
            commands.TRACE,
            reads_holdings=False,
            names=["trace", "tracer"],
            french="tracer",
            permission=MODERATE,
        ),
        Command(
            "rollback",
            commands.ROLLBACK,
            reads_holdings=False,
            names=["rollback", "reprendre"],
            french="reprendre",
            permission=MODERATE,
        ),
    ],
    provides=admin.VIEWS,
    start=start,
)
