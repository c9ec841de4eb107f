"""Each world's jar, which all its miners fill and which takes nothing from them."""

from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import write_route
from minecake.v1.jar_pb2 import GetJarsRequest
from minecake_social.jars import calls
from minecake_social.jars.filling import fill_jars


async def start(runtime: Runtime) -> None:
    runtime.work_every(1, fill_jars)


FEATURE = Feature(
    routes=[write_route(GetJarsRequest, calls.get_jars)],
    commands=[Command("jar", calls.jar_command, reads_holdings=False)],
    start=start,
)
