"""Every drill, by name."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from minecake_tools.drill import mishaps, outages
from minecake_tools.drill.rig import Rig
from minecake_tools.services import SERVICES
from minecake_tools.stack.local import Shape

USUAL = Shape(replicas=2)
_SMALL_BUFFER = Shape(replicas=2, gains_max_bytes=1024 * 1024)
_CLUSTER = Shape(replicas=2, nats_nodes=3)
_SERVERS = "nats", "redis", "postgres"


@dataclass(frozen=True)
class Drill:
    name: str
    fault: Callable[[Rig], Awaitable[None]]
    shape: Shape = USUAL
    may_lose_holes: bool = False
    """Otherwise, a world that regenerates is a failure."""


def _freezing(name: str) -> Callable[[Rig], Awaitable[None]]:
    return lambda rig: outages.freeze(rig, name)


DRILLS = {
    drill.name: drill
    for drill in (
        *(Drill(f"kill-{s}", partial(outages.kill_service, service=s)) for s in SERVICES),
        *(
            Drill(f"kill-{s}", partial(outages.kill_server, server=s), may_lose_holes=s == "redis")
            for s in _SERVERS
        ),
        Drill("redis-emptied", outages.empty_redis, may_lose_holes=True),
        Drill("redis-rolled-back", outages.roll_redis_back, may_lose_holes=True),
        Drill("postgres-away", outages.take_postgres_away),
        Drill("freeze-services", outages.freeze_services),
        *(Drill(f"freeze-{name}", _freezing(name)) for name in ("gateway", *_SERVERS)),
        Drill("cut-answers", mishaps.cut_answers),
        Drill("rolling-restart", outages.restart_in_turn),
        Drill("poison-message", mishaps.poison),
        Drill("deaf-proxy", mishaps.stop_reading),
        Drill("full-buffer", mishaps.fill_buffer, _SMALL_BUFFER),
        Drill("kill-nats-node", outages.kill_cluster_leader, _CLUSTER),
    )
}
QUICK = "kill-mining", "kill-economy", "kill-nats", "redis-rolled-back", "cut-answers"
