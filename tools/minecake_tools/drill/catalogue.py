"""List every drill by name."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from minecake.infra.losses import DATABASE_RESTORED, GAINS_LOST
from minecake_tools.drill import (
    deliveries,
    disasters,
    failovers,
    faults,
    flooding,
    full_disk,
    outages,
)
from minecake_tools.drill.testbed import Testbed
from minecake_tools.services import SERVICES
from minecake_tools.stack.local import Shape

DEFAULT_SHAPE = Shape(replicas=2)
_SMALL_BUFFER = Shape(replicas=2, gains_max_bytes=1024 * 1024)
_MODEST = Shape(replicas=2, gains_max_bytes=64 * 1024 * 1024)
_CLUSTER = Shape(replicas=2, nats_nodes=3)
_SERVERS = "nats", "redis", "postgres"


@dataclass(frozen=True)
class Drill:
    name: str
    fault: Callable[[Testbed], Awaitable[None]]
    shape: Shape = DEFAULT_SHAPE
    may_lose_holes: bool = False
    """Unless this is set, a world that regenerates is a failure."""
    loses: str = ""
    """The audit must report one loss of this kind. Without it, any loss is a failure."""
    on_small_disk: bool = False
    seed: int | None = None
    """A mix has its own, so that it can be run again alone."""
    description: str = ""


def _killing(*kinds: str) -> Callable[[Testbed], Awaitable[None]]:
    return lambda testbed: outages.kill_together(testbed, *kinds)


def _freezing(name: str) -> Callable[[Testbed], Awaitable[None]]:
    return lambda testbed: outages.freeze(testbed, name)


DRILLS = {
    drill.name: drill
    for drill in (
        *(Drill(f"kill-{s}", partial(outages.kill_service, service=s)) for s in SERVICES),
        *(
            Drill(f"kill-{s}", partial(outages.kill_server, server=s), may_lose_holes=s == "redis")
            for s in _SERVERS
        ),
        Drill("kill-redis-and-mining", _killing("redis", "mining"), may_lose_holes=True),
        Drill("kill-everything", _killing(*_SERVERS, *SERVICES), may_lose_holes=True),
        Drill("redis-emptied", outages.empty_redis, may_lose_holes=True),
        Drill("redis-rolled-back", outages.roll_redis_back, may_lose_holes=True),
        Drill("postgres-away", outages.take_postgres_away),
        Drill("restart-without-postgres", outages.restart_without_postgres, may_lose_holes=True),
        Drill("postgres-failover", failovers.fail_postgres_over),
        Drill("redis-failover", failovers.fail_redis_over, may_lose_holes=True),
        Drill("freeze-services", outages.freeze_services),
        *(Drill(f"freeze-{name}", _freezing(name)) for name in ("gateway", *_SERVERS)),
        Drill("cut-answers", faults.cut_answers),
        Drill("kill-deliveries", deliveries.kill_between_receiving_and_delivering),
        Drill("rolling-restart", outages.restart_in_turn),
        Drill("poison-message", faults.poison),
        Drill("flooding-player", flooding.flood_calls),
        Drill("deaf-proxy", faults.stop_reading),
        *(
            Drill(name, fault, may_lose_holes=True, loses=DATABASE_RESTORED)
            for name, fault in (
                ("restore", disasters.restore_database),
                ("restore-redis-emptied", disasters.restore_and_empty_redis),
            )
        ),
        Drill("nats-folder-lost", disasters.lose_nats_folder, loses=GAINS_LOST),
        Drill("full-disk", full_disk.fill_disk, _MODEST, may_lose_holes=True, on_small_disk=True),
        Drill("full-buffer", faults.fill_buffer, _SMALL_BUFFER),
        Drill("kill-nats-node", outages.kill_cluster_leader, _CLUSTER),
    )
}
QUICK = (
    *("kill-mining", "kill-economy", "kill-nats"),
    *("redis-rolled-back", "cut-answers", "kill-deliveries"),
)
