"""A lease lets one replica do some work for all, and another take over soon after it is gone."""

import asyncio
import contextlib
import time
import uuid

from minecake.infra import outages
from minecake.infra.database import Database

SECONDS = 3


class Lease:
    def __init__(self, database: Database, name: str) -> None:
        self.term = 0
        """This rises whenever another replica may have done the work in between."""
        self._database = database
        self._name = name
        self._replica = uuid.uuid4()
        self._held_until = 0.0

    @property
    def is_held(self) -> bool:
        return time.monotonic() < self._held_until

    async def keep(self) -> bool:
        """Take or renew the lease, and say whether this replica has it. Call this often."""
        asked_at = time.monotonic()
        if asked_at < self._held_until - SECONDS * 2 / 3:
            return True
        async with self._database.connection() as connection:
            was_ours = await connection.fetchval(
                """
                INSERT INTO leases AS l (name, replica, ends_at)
                VALUES ($1, $2, now() + $3 * interval '1 s')
                ON CONFLICT (name) DO UPDATE SET replica = $2, ends_at = excluded.ends_at
                WHERE l.replica = $2 OR l.ends_at <= now()
                RETURNING EXISTS (SELECT FROM leases WHERE name = $1 AND replica = $2)
                """,
                self._name,
                self._replica,
                SECONDS,
            )
        if not was_ours:
            self.term += 1
        self._held_until = 0 if was_ours is None else asked_at + SECONDS
        return was_ours is not None

    async def give_up(self) -> None:
        """End the lease for good, so that the next replica need not wait."""
        self._held_until = 0
        with contextlib.suppress(*outages.OUTAGES):
            async with asyncio.timeout(1), self._database.connection() as connection:
                ending = "DELETE FROM leases WHERE name = $1 AND replica = $2"
                await connection.execute(ending, self._name, self._replica)
