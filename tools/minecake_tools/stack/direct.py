"""Change and check settings with no service running, through the admin service's own code."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.clock import Clock
from minecake.config import store
from minecake.config.model import Config
from minecake.infra.environment import Environment
from minecake.infra.migrate import migrate
from minecake.runtime.core import Runtime, until_available
from minecake.runtime.operators import OperatorCall
from minecake_admin.catalogue import calls, changes
from minecake_admin.catalogue.review import review
from minecake_admin.catalogue.running import running
from minecake_tools.services import SCHEMA

UP = "minecake up"
"""The log names this operator for a folder that was applied as the stack started."""


@asynccontextmanager
async def connected(environment: Environment) -> AsyncIterator[Runtime]:
    """Reach the three servers, and migrate the database."""
    runtime = Runtime("admin", environment, SCHEMA, Clock())
    try:
        await runtime.connect()
        await migrate(runtime.database)
        yield runtime
    finally:
        await runtime.stop()


async def is_new(runtime: Runtime) -> bool:
    async with runtime.database.connection() as connection:
        return not await store.latest_version(connection)


async def seed(runtime: Runtime, config: Config) -> None:
    async with runtime.database.transaction() as tx:
        await store.publish(tx, config, config.trees, runtime.clock.now_ms())


async def apply(runtime: Runtime, request: pb.ApplyConfigRequest) -> pb.Applied:
    await until_available("starting", runtime.keyspace.redis.ping)  # it may still be loading
    async with runtime.work() as work:
        call = OperatorCall(**vars(work), operator=UP)
        applied = await calls.change(call, request)
        if applied.version != applied.previous_version or applied.regenerated:
            await call.log("ApplyConfig", request.note)
    return applied


async def consequences_of(
    runtime: Runtime, files: Mapping[str, bytes]
) -> tuple[Config, list[pb.Consequence]]:
    """Check a folder against the game in the database. Nothing is changed."""
    if await is_new(runtime):
        return SCHEMA.load(files), []
    async with runtime.work() as work:
        before = await running(work)
        proposal = await changes.proposal_for(work, before, pb.ApplyConfigRequest(files=files))
        return proposal.config, await review(work, before.config, proposal)
