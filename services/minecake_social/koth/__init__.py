"""King of the hill: scheduled rounds, which one gang wins by holding a zone alone."""

from minecake.admin.v1 import social_pb2
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import write_route
from minecake.v1 import koth_pb2 as pb
from minecake_social.koth import calls, rounds


async def start(runtime: Runtime) -> None:
    runtime.work_every(1, rounds.keep_rounds)


FEATURE = Feature(
    routes=[
        write_route(pb.GetKothRequest, calls.get_koth),
        write_route(pb.ReportKothRequest, calls.report),
        operator_route(social_pb2.StartKothRequest, calls.start_round),
        operator_route(social_pb2.StopKothRequest, calls.stop_round),
    ],
    commands=[Command("koth", calls.koth, reads_holdings=False)],
    start=start,
)
