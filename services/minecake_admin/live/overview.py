"""The overview shows the game as it stands."""

import contextlib

from minecake.admin.v1 import live_pb2 as pb
from minecake.infra import outages, subjects
from minecake.modifiers import events
from minecake.runtime.core import Runtime
from minecake.v1.jar_pb2 import GetJarsRequest, GetJarsResponse
from minecake_admin import metrics
from minecake_admin.players.queries import summaries

_LAST_TO_JOIN = "SELECT holder, started_at AS place FROM sessions ORDER BY 2 DESC LIMIT 20"


async def get_overview(runtime: Runtime, request: pb.GetOverviewRequest) -> pb.GetOverviewResponse:
    jars = GetJarsResponse()
    with contextlib.suppress(*outages.OUTAGES):  # an operator needs the rest all the more
        jars.ParseFromString(await runtime.bus.request(subjects.call(GetJarsRequest), b"", 2))
    by_world = {jar.world: jar for jar in jars.jars}
    async with runtime.work() as work:
        tx = work.tx
        online = await metrics.online_by_space(tx)
        servers = await tx.fetch("SELECT server, count(*) FROM sessions GROUP BY server")
        response = pb.GetOverviewResponse(
            config_version=work.config.version,
            players=await tx.fetchval("SELECT count(*) FROM players"),
            servers={row[0]: row[1] for row in servers},
            events=[event.message() for event in await events.not_over(tx, work.now_ms)],
            online=await summaries(work, _LAST_TO_JOIN),
            parked_gains=await tx.fetchval(metrics.PARKED),
        )
    for world in work.game.active_worlds:
        live = response.worlds.add(key=world.key, online=online.get(world.key, 0))
        if jar := by_world.get(world.key):
            live.jar_filled, live.jar_target = jar.filled, jar.target
    return response
