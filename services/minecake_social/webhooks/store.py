"""This module keeps each webhook's queue, which is bounded in length and in age, and its state."""

import json
from collections.abc import Collection
from dataclasses import asdict
from typing import NamedTuple
from uuid import UUID

from prometheus_client import Counter

from minecake.base.time_units import DAY_MS
from minecake.infra.database import Connection
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.webhooks.rules import Message, Verdict

MOST_WAITING = 1000
OLDEST_MS = DAY_MS
_AT_ONCE = 20

DROPPED = Counter("minecake_webhook_dropped", "Messages that were given up", ["webhook"])


class Queued(NamedTuple):
    id: int
    token: UUID
    message: Message


async def add(work: UnitOfWork, key: str, message: Message) -> None:
    await work.tx.execute("INSERT INTO webhooks (key) VALUES ($1) ON CONFLICT DO NOTHING", key)
    await work.tx.execute(
        "INSERT INTO webhook_messages (webhook, at_ms, message) VALUES ($1, $2, $3)",
        key,
        work.now_ms,
        json.dumps(asdict(message)),
    )
    newest_first = "SELECT id FROM webhook_messages WHERE webhook = $1 ORDER BY id DESC"
    await _drop(work.tx, f"id = ANY(ARRAY({newest_first} OFFSET {MOST_WAITING}))", key)


async def claim(
    tx: Connection, key: str, now_ms: int, for_ms: int
) -> tuple[list[Queued], int] | None:
    """Hold other replicas off a webhook that is due. Return its first messages and its failures."""
    failures = await tx.fetchval(
        "UPDATE webhooks SET next_try_ms = $2::bigint + $3 WHERE key = $1 AND next_try_ms <= $2"
        " AND EXISTS (SELECT FROM webhook_messages WHERE webhook = $1) RETURNING failures",
        key,
        now_ms,
        for_ms,
    )
    if failures is None:
        return None
    rows = await tx.fetch(
        "SELECT id, token, message FROM webhook_messages WHERE webhook = $1 ORDER BY id LIMIT $2",
        key,
        _AT_ONCE,
    )
    queued = [Queued(number, token, Message(**json.loads(one))) for number, token, one in rows]
    return (queued, failures) if queued else None


async def record(
    tx: Connection, key: str, ids: Collection[int], verdict: Verdict, now_ms: int
) -> None:
    if verdict.outcome == "sent":
        await tx.execute("DELETE FROM webhook_messages WHERE id = ANY($1)", ids)
    elif verdict.outcome == "rejected":
        await _drop(tx, "id = ANY($1)", ids)
    await tx.execute(
        """
        UPDATE webhooks SET next_try_ms = $2::bigint + $3,
            failures = CASE $4 WHEN 'failed' THEN failures + 1 ELSE 0 END,
            last_sent_ms = CASE $4 WHEN 'sent' THEN $2 ELSE last_sent_ms END,
            last_error = CASE $5 WHEN '' THEN last_error ELSE $5 END,
            last_error_ms = CASE $5 WHEN '' THEN last_error_ms ELSE $2 END
        WHERE key = $1
        """,
        key,
        now_ms,
        verdict.wait_ms,
        verdict.outcome,
        verdict.error,
    )


async def try_again_now(tx: Connection, key: str) -> None:
    """End the wait after a failure, but not one that the receiver asked for with a 429."""
    await tx.execute("UPDATE webhooks SET next_try_ms = 0 WHERE key = $1 AND failures > 0", key)


async def drop_old_messages(work: UnitOfWork) -> None:
    await _drop(work.tx, "at_ms < $1", work.now_ms - OLDEST_MS)


async def forget_player(work: UnitOfWork, player: Player) -> None:
    await work.tx.execute(
        "DELETE FROM webhook_messages WHERE message -> 'data' ->> 'player' = $1"
        " OR $1 = ANY(string_to_array(message -> 'data' ->> 'players', ', '))",
        player.name,
    )


async def _drop(tx: Connection, condition: str, argument: object) -> None:
    for key, count in await tx.fetch(
        f"WITH gone AS (DELETE FROM webhook_messages WHERE {condition} RETURNING webhook)"
        " SELECT webhook, count(*) FROM gone GROUP BY webhook ORDER BY webhook",
        argument,
    ):
        await tx.execute("UPDATE webhooks SET dropped = dropped + $2 WHERE key = $1", key, count)
        DROPPED.labels(key).inc(count)
