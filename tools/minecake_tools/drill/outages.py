"""Faults of processes: killed, frozen, restarted, or back with less than they had."""

import asyncio
import shutil
import signal
import time

from minecake.infra.keyspace import Keyspace
from minecake_tools.drill.rig import DrillFailed, Rig
from minecake_tools.services import SERVICES

FREEZE_SECONDS = 8
"""Longer than any lock or request waits."""
AWAY_SECONDS = 60


async def kill_service(rig: Rig, service: str) -> None:
    """One replica, while the other carries on; then that one too."""
    replicas = rig.stack.replicas_of(service)
    rig.dice.shuffle(replicas)
    await rig.kill(replicas[0])
    await rig.until_recovered()
    await rig.bad_moment()
    await rig.kill(*replicas[1:])
    await rig.start(*replicas)


async def kill_server(rig: Rig, server: str) -> None:
    await rig.kill(server)
    await asyncio.sleep(rig.dice.uniform(0.5, 2))
    await rig.start(server)


async def empty_redis(rig: Rig) -> None:
    keyspace = Keyspace(rig.stack.environment.redis_url, rig.stack.environment.namespace)
    await keyspace.redis.flushall()
    await keyspace.close()


async def roll_redis_back(rig: Rig) -> None:
    data = rig.stack.home.folder / "redis"
    older = data.with_name("redis-older")
    rig.send(signal.SIGSTOP, "redis")
    shutil.copytree(data, older)
    rig.send(signal.SIGCONT, "redis")
    await rig.until_serving("swings")
    await rig.bad_moment()
    await rig.kill("redis")
    shutil.rmtree(data)
    older.rename(data)
    await rig.start("redis")


async def take_postgres_away(rig: Rig) -> None:
    await rig.stop("postgres")
    back_at = time.monotonic() + AWAY_SECONDS
    while time.monotonic() < back_at:
        await asyncio.sleep(1)
        if time.monotonic() - rig.notes.last_begun["swings"] > 5:
            raise DrillFailed("mining stopped while Postgres was away")
    await rig.start("postgres")


async def freeze(rig: Rig, *names: str) -> None:
    rig.send(signal.SIGSTOP, *names)
    await asyncio.sleep(FREEZE_SECONDS)
    rig.send(signal.SIGCONT, *names)


async def freeze_services(rig: Rig) -> None:
    """The gateway runs on, so that the frozen ones keep being given work."""
    behind = [service for service in SERVICES if service != "gateway"]
    await freeze(rig, *(rig.dice.choice(rig.stack.replicas_of(service)) for service in behind))


async def restart_in_turn(rig: Rig) -> None:
    for wave in zip(*map(rig.stack.replicas_of, SERVICES), strict=True):
        await rig.stop(*wave)
        await rig.until_recovered()
        await rig.start(*wave)
        rig.fault_ended = 0


async def kill_cluster_leader(rig: Rig) -> None:
    """Service must come back while the node is still dead."""
    cluster = (await rig.tap.buffer()).cluster
    if not (cluster and cluster.leader and cluster.replicas):
        raise DrillFailed("the gains buffer is not replicated")
    await rig.kill(cluster.leader)
    await rig.until_recovered()
    await rig.start(cluster.leader)
