"""An outbox message is written inside a transaction, and delivered once that has committed.

Whoever commits delivers at once. If it dies first, any service's relay does, so a message can
arrive twice but is never lost.
"""

from collections.abc import Sequence

import asyncpg

from minecake.base.clock import to_datetime
from minecake.infra.bus import Bus
from minecake.infra.database import Connection, Database
from minecake.modifiers.snapshots import Snapshots

SNAPSHOT = "snapshot"
"""This topic's payload is a scope to copy to Redis. Every other topic is a bus subject."""

_RETRY_AFTER_MS = 2000
_RELAYED_AT_ONCE = 500

OutboxRows = Sequence[asyncpg.Record]


class Outbox:
    def __init__(self, database: Database, bus: Bus, snapshots: Snapshots) -> None:
        self._database = database
        self._bus = bus
        self._snapshots = snapshots

    async def write(
        self, tx: Connection, messages: Sequence[tuple[str, bytes]], request_id: str, now_ms: int
    ) -> OutboxRows:
        if not messages:
            return []
        return await tx.fetch(
            "INSERT INTO outbox (topic, payload, request_id, tried_at)"
            " SELECT topic, payload, $3, $4"
            " FROM unnest($1::text[], $2::bytea[]) AS m (topic, payload)"
            " RETURNING id, topic, payload",
            [topic for topic, _ in messages],
            [payload for _, payload in messages],
            request_id,
            to_datetime(now_ms),
        )

    async def unsent(self, tx: Connection, request_id: str) -> OutboxRows:
        return await tx.fetch(
            "SELECT id, topic, payload FROM outbox WHERE request_id = $1 ORDER BY id", request_id
        )

    async def deliver(self, messages: OutboxRows) -> None:
        if not messages:
            return
        if scopes := {row["payload"].decode() for row in messages if row["topic"] == SNAPSHOT}:
            await self._snapshots.push(scopes)
        if published := [row for row in messages if row["topic"] != SNAPSHOT]:
            for row in published:
                await self._bus.publish(row["topic"], row["payload"])
            await self._bus.client.flush(2)
        async with self._database.connection() as connection:
            ids = [row["id"] for row in messages]
            await connection.execute("DELETE FROM outbox WHERE id = ANY($1)", ids)

    async def relay(self, now_ms: int) -> None:
        async with self._database.connection() as connection:
            messages = await connection.fetch(
                """
                UPDATE outbox SET tried_at = $1 WHERE id IN (
                    SELECT id FROM outbox WHERE tried_at < $2 ORDER BY id LIMIT $3
                    FOR UPDATE SKIP LOCKED
                ) RETURNING id, topic, payload
                """,
                to_datetime(now_ms),
                to_datetime(now_ms - _RETRY_AFTER_MS),
                _RELAYED_AT_ONCE,
            )
        await self.deliver(sorted(messages, key=lambda row: row["id"]))
