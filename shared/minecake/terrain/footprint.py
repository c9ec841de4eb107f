"""Measure the room that terrain takes in Redis. This is slow: it reads the whole regrowth log."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from minecake.infra.keyspace import Keyspace
from minecake.terrain import log
from minecake.terrain.store import Terrain

_SAMPLED_KEYS = 500


@dataclass(frozen=True)
class Footprint:
    swings_waiting: int
    bytes_per_waiting_swing: float
    bytes_per_section: int
    bytes_per_remembered_batch: int
    journal_bytes: int


async def measure(keyspace: Keyspace, spaces: Sequence[str]) -> Footprint:
    terrain = Terrain(keyspace)
    log_bytes = waiting = 0
    redis: Any = keyspace.redis
    journal_bytes = await redis.memory_usage(keyspace.key("journal"), 0)
    for space in spaces:
        key = terrain.prefix((await terrain.epoch(space)).key) + "log"
        async with redis.pipeline(transaction=True) as pipeline:
            size, entries = await pipeline.memory_usage(key, 0).lrange(key, 0, -1).execute()
        log_bytes += size or 0
        waiting += sum(log.parse_entry(entry).box_count for entry in entries)
    return Footprint(
        swings_waiting=waiting,
        bytes_per_waiting_swing=round(log_bytes / max(waiting, 1), 1),
        bytes_per_section=await _mean_size(redis, keyspace.key("terrain:*:?????????")),
        bytes_per_remembered_batch=await _mean_size(redis, keyspace.key("claim:*")),
        journal_bytes=journal_bytes or 0,
    )


async def _mean_size(redis: Any, pattern: str) -> int:
    sizes: list[int] = []
    async for key in redis.scan_iter(pattern, 1000):
        if size := await redis.memory_usage(key):
            sizes.append(size)
        if len(sizes) == _SAMPLED_KEYS:
            break
    return round(sum(sizes) / max(len(sizes), 1))
