"""Epochs in Postgres, which decides which one is current."""

import json
import secrets
from collections.abc import Iterable

import asyncpg

from minecake.internal.v1.swings_pb2 import SpaceVersion
from minecake.runtime.clock import to_datetime
from minecake.runtime.database import Connection
from minecake.terrain.space import Epoch, Generation

_COLUMNS = "space, number, seed, generation, last_loss"


async def current(connection: Connection) -> dict[str, Epoch]:
    rows = await connection.fetch(
        f"SELECT DISTINCT ON (space) {_COLUMNS} FROM epochs ORDER BY space, number DESC"
    )
    return {row["space"]: _epoch(row) for row in rows}


async def numbered(connection: Connection, space: str, number: int) -> Epoch:
    [row] = await connection.fetch(
        f"SELECT {_COLUMNS} FROM epochs WHERE space = $1 AND number = $2", space, number
    )
    return _epoch(row)


async def begin(
    connection: Connection,
    space: str,
    generation: Generation,
    now_ms: int,
    *,
    after: Epoch | None = None,
    holes_lost: bool = False,
) -> Epoch:
    """The epoch that follows `after`: a new one, or the one that someone else began first."""
    number = after.number + 1 if after else 1
    await connection.execute(
        f"INSERT INTO epochs ({_COLUMNS}, started_at) VALUES ($1, $2, $3, $4, $5, $6)"
        " ON CONFLICT DO NOTHING",
        space,
        number,
        secrets.token_bytes(32),
        generation.model_dump_json(),
        number if holes_lost else after.last_loss if after else 0,
        to_datetime(now_ms),
    )
    return await numbered(connection, space, number)


async def record_paid(tx: Connection, versions: Iterable[SpaceVersion]) -> None:
    await tx.executemany(
        "INSERT INTO paid_versions AS p VALUES ($1, $2, $3) ON CONFLICT (space, epoch)"
        " DO UPDATE SET version = greatest(p.version, excluded.version)",
        [(*key, version) for key, version in sorted(highest(versions).items())],
    )


async def paid(connection: Connection) -> list[SpaceVersion]:
    return [SpaceVersion(**row) for row in await connection.fetch("SELECT * FROM paid_versions")]


def highest(versions: Iterable[SpaceVersion]) -> dict[tuple[str, int], int]:
    """By space and epoch."""
    return {(v.space, v.epoch): v.version for v in sorted(versions, key=lambda v: v.version)}


def _epoch(row: asyncpg.Record) -> Epoch:
    return Epoch.model_validate(dict(row) | {"generation": json.loads(row["generation"])})
