"""This feature keeps each world open in Redis, in the epoch that Postgres says is current.

When Redis has restarted or been emptied, no block can be claimed until this has compared its
version with the highest one that was ever paid. If Redis is behind, holes were lost, and the world
moves to a new epoch so that no ore is taken twice.
"""

import asyncio
import contextlib
import logging

from google.protobuf.message import DecodeError

from minecake.catalogue.build import catalogue
from minecake.infra.gains import CLAIM_TO_GAINS_SECONDS
from minecake.internal.v1.swings_pb2 import Gains
from minecake.runtime.core import Runtime, until_available
from minecake.runtime.features import Feature
from minecake.terrain import epochs
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import generation_of

log = logging.getLogger(__name__)

_SKIPPED_AFTER_RESTORE = 1000
"""Game servers may still hold chunks of epochs that the restored database never knew."""


class SpaceOpener:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def keep_spaces_open(self) -> None:
        terrain = self._runtime.terrain
        current = await self._current_epochs()
        _, heads = await terrain.heads(list(current))
        closed = [
            epoch
            for key, epoch in current.items()
            if not heads[key].is_open or heads[key].epoch != epoch
        ]
        if not closed:
            return
        if await self._skip_lost_epochs(closed):
            await self.keep_spaces_open()
            return
        if any(heads[epoch.space].epoch == epoch for epoch in closed):
            # Redis has restarted. Claims that it made before may be on their way to JetStream.
            await asyncio.sleep(CLAIM_TO_GAINS_SECONDS + 0.25)
        # Redis is read last: if another replica opens a space meanwhile, its version only grows.
        paid = epochs.highest(await self._versions_with_gains())
        _, heads = await terrain.heads([epoch.space for epoch in closed])
        for epoch in closed:
            head = heads[epoch.space]
            if head.epoch and head.epoch.number > epoch.number:
                await self._catch_up_with_redis(head.epoch, epoch)
                continue
            version = head.version if head.epoch == epoch else 0
            is_intact = version >= paid.get((epoch.space, epoch.number), 0)
            if head.epoch and head.epoch.number == epoch.number and head.epoch != epoch:
                is_intact = False  # this Redis last served another database
            opened = epoch if is_intact else await self._regenerate_after_loss(epoch)
            await terrain.open(opened, head, self._runtime.clock.now_ms())

    async def _skip_lost_epochs(self, closed: list[Epoch]) -> bool:
        """Regenerate the worlds that have not been since a restore. Tell whether there were any."""
        if not (restored_at_ms := self._runtime.timeline.restored_at_ms):
            return False
        async with self._runtime.database.connection() as connection:
            spaces = await epochs.begun_before(connection, restored_at_ms)
            from_before = [epoch for epoch in closed if epoch.space in spaces]
            now_ms = max(self._runtime.clock.now_ms(), restored_at_ms)
            for epoch in from_before:
                last = epoch.model_copy(update={"number": epoch.number + _SKIPPED_AFTER_RESTORE})
                await epochs.begin(
                    connection, epoch.space, epoch.generation, now_ms, after=last, holes_lost=True
                )
        return bool(from_before)

    async def _catch_up_with_redis(self, in_redis: Epoch, stored: Epoch) -> None:
        """Begin an epoch after Redis's, if Postgres is still behind it.

        Redis is ahead when another replica has just moved on, or when Postgres is back from a
        backup.
        """
        async with self._runtime.database.connection() as connection:
            latest = (await epochs.current(connection))[stored.space]
        if latest.number < in_redis.number:
            await self._regenerate_after_loss(latest.model_copy(update={"number": in_redis.number}))

    async def _current_epochs(self) -> dict[str, Epoch]:
        now_ms = self._runtime.clock.now_ms()
        async with self._runtime.database.connection() as connection:
            stored = await epochs.current(connection)
            return {
                world.key: stored.get(world.key)
                or await epochs.begin(connection, world.key, generation_of(world), now_ms)
                for world in catalogue(self._runtime.config.current).active_worlds
            }

    async def _versions_with_gains(self) -> list[epochs.Claimed]:
        """Return the claimed versions that have gains, whether paid or still waiting.

        JetStream is read first, since whatever is purged from it meanwhile is already in Postgres.
        """
        versions: list[epochs.Claimed] = []
        async for stored in self._runtime.gains.read_all():
            with contextlib.suppress(DecodeError):  # economy parks it
                gains = Gains.FromString(stored.content)
                if not self._runtime.timeline.is_stale(gains):
                    versions += [(v.space, v.epoch, v.version) for v in gains.versions]
        async with self._runtime.database.connection() as connection:
            return versions + await epochs.paid(connection)

    async def _regenerate_after_loss(self, epoch: Epoch) -> Epoch:
        log.warning("holes were lost: regenerating", extra={"space": epoch.space})
        now_ms = self._runtime.clock.now_ms()
        async with self._runtime.database.connection() as connection:
            return await epochs.begin(
                connection, epoch.space, epoch.generation, now_ms, after=epoch, holes_lost=True
            )


async def start(runtime: Runtime) -> None:
    opener = SpaceOpener(runtime)
    await until_available("starting", opener.keep_spaces_open)
    runtime.every(0.5, opener.keep_spaces_open)
    runtime.every(5, runtime.terrain.free_retired_epochs)


FEATURE = Feature(__name__, start=start)
