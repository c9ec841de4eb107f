"""The only code that knows the terrain's Redis keys and scripts."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from minecake.runtime.keyspace import Keyspace
from minecake.runtime.outages import Unavailable
from minecake.terrain import log
from minecake.terrain.cells import Fields
from minecake.terrain.changes import Changes
from minecake.terrain.chunks import Stored
from minecake.terrain.claims import Plan, Receipt
from minecake.terrain.geometry import section_number
from minecake.terrain.space import Epoch

_SCRIPTS = Path(__file__).parent / "scripts"
_VERSIONS_PER_MS = 100
_SAMPLED_KEYS = 200


class SpaceClosed(Unavailable):
    """The space has moved to another epoch, or is waiting to be checked after a Redis restart."""


@dataclass(frozen=True)
class Head:
    """Where a space stands in Redis."""

    epoch: Epoch | None
    version: int
    """Goes up by one with each claim and each regrowth."""
    is_open: bool
    run_id: bytes


@dataclass(frozen=True)
class Footprint:
    """What a space takes in Redis."""

    log_bytes: int
    boxes: int
    section_bytes: float
    claim_bytes: float


class Terrain:
    def __init__(self, keyspace: Keyspace) -> None:
        self._keyspace = keyspace
        self._redis: Any = keyspace.redis
        self._claim, self._regrow, self._heads, self._open = (
            keyspace.script(_SCRIPTS / "common.lua", _SCRIPTS / f"{name}.lua")
            for name in ("claim", "regrow", "heads", "open")
        )

    async def heads(self, spaces: Sequence[str]) -> dict[str, Head]:
        run_id, *rows = await self._heads(spaces)
        return {
            space: Head(_parse_epoch(settings), int(version), bool(is_open), run_id)
            for space, (settings, version, is_open) in zip(spaces, rows, strict=True)
        }

    async def head(self, space: str) -> tuple[Epoch, int]:
        """A space's epoch and version."""
        head = (await self.heads([space]))[space]
        if head.epoch is None:
            raise SpaceClosed(f"{space} is not in Redis yet")
        return head.epoch, head.version

    async def open(self, epoch: Epoch, seen: Head, now_ms: int) -> None:
        """Allow claims. The version jumps, so none that a rollback lost is ever given again."""
        await self._open(
            [
                epoch.space,
                epoch.number,
                epoch.model_dump_json(),
                seen.run_id,
                seen.version,
                now_ms * _VERSIONS_PER_MS,
            ]
        )

    async def claim(
        self, claim_id: str, plan: Plan, inputs: bytes, at_ms: int, remember_seconds: int
    ) -> Receipt:
        status, *answer = await self._claim(
            [claim_id, remember_seconds, inputs, *plan.script_arguments(at_ms)]
        )
        if status == b"closed":
            raise SpaceClosed("a space of this batch is not open in the epoch that was planned")
        versions = [version for version, _ in answer[0]]
        cells = b"".join(before for _, before in answer[0])
        return Receipt(versions, cells, answer[1] if status == b"repeat" else None)

    async def oldest_claims(self, epoch: Epoch, count: int) -> list[log.Entry]:
        contents = await self._redis.lrange(self._prefix(epoch) + "log", 0, count - 1)
        return [log.parse_entry(content) for content in contents]

    async def regrow(self, epoch: Epoch, oldest: Sequence[log.Entry]) -> Changes | None:
        """None if these are no longer the oldest claims: another replica was first."""
        positions, blocks = log.regrowth(epoch, oldest)
        fields = Fields(positions)
        blocks = blocks[fields.order]
        sections, operations, _ = fields.script_arguments(blocks)
        head = epoch.space, epoch.number, oldest[0].packed_version, len(oldest)
        version = await self._regrow([*head, *fields.sections_per_group(1), sections, operations])
        return Changes(epoch, version, fields.positions, blocks) if version else None

    async def read(self, epoch: Epoch, chunks: Sequence[tuple[int, int]]) -> list[Stored]:
        heights = range(epoch.generation.min_y >> 4, (epoch.generation.max_y >> 4) + 1)
        prefix = self._prefix(epoch)
        keys = [f"{prefix}{section_number(x, y, z):x}" for x, z in chunks for y in heights]
        async with self._redis.pipeline(transaction=True) as pipeline:
            pipeline.hget(self._keyspace.key(f"space:{epoch.space}"), "epoch").mget(keys)
            current, sections = await pipeline.execute()
        if int(current or 0) != epoch.number:
            raise SpaceClosed(f"{epoch.space} moved to another epoch")
        return [sections[at : at + len(heights)] for at in range(0, len(keys), len(heights))]

    async def free_retired_epochs(self) -> None:
        retired = self._keyspace.key("retired")
        for prefix in await self._redis.smembers(retired):
            cursor = None
            while cursor != 0:
                cursor, keys = await self._redis.scan(cursor or 0, prefix + b"*", 1000)
                if keys:
                    await self._redis.unlink(*keys)
            await self._redis.srem(retired, prefix)

    async def footprint(self, epoch: Epoch) -> Footprint:
        """Slow, for the benchmark: it reads the whole log."""
        key = self._prefix(epoch) + "log"
        async with self._redis.pipeline(transaction=True) as pipeline:
            log_bytes, entries = await pipeline.memory_usage(key, 0).lrange(key, 0, -1).execute()
        return Footprint(
            log_bytes=log_bytes or 0,
            boxes=sum(log.parse_entry(entry).box_count for entry in entries),
            section_bytes=await self._mean_size(self._prefix(epoch) + "?????????"),
            claim_bytes=await self._mean_size(self._keyspace.key("claim:*")),
        )

    async def _mean_size(self, pattern: str) -> float:
        sizes: list[int] = []
        async for key in self._redis.scan_iter(pattern, 1000):
            if size := await self._redis.memory_usage(key):
                sizes.append(size)
            if len(sizes) == _SAMPLED_KEYS:
                break
        return sum(sizes) / max(len(sizes), 1)

    def _prefix(self, epoch: Epoch) -> str:
        return self._keyspace.key(f"terrain:{epoch.space}:{epoch.number}:")


@functools.lru_cache(maxsize=1024)
def _parse_epoch(settings: bytes) -> Epoch | None:
    return Epoch.model_validate_json(settings) if settings else None
