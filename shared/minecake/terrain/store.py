"""Only this module knows the terrain's Redis keys and scripts. common.lua lists the keys."""

import asyncio
import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from minecake.base.columns import Ints, Mask, pack
from minecake.infra.keyspace import Argument, Changed, Keyspace, Unchanged
from minecake.infra.outages import Unavailable
from minecake.terrain import log
from minecake.terrain.claims import Claim, Receipt, Repeat
from minecake.terrain.edits import Edit, SpaceKey, with_version
from minecake.terrain.geometry import column_sections
from minecake.terrain.space import Epoch

MAX_SECTIONS_A_CALL = 2000
"""Lua unpacks 8 000 values at most."""

_SCRIPTS = Path(__file__).parent / "scripts"
_VERSIONS_PER_MS = 100
_EDITS_A_PAGE = 64
_PAST_EPOCH_SECONDS = 180

SectionName = tuple[SpaceKey, int]


class SpaceClosed(Unavailable):
    """The space has moved to another epoch, or is waiting to be checked after a Redis restart."""


class Cursor(NamedTuple):
    """A cursor is a place in the journal. A new era begins whenever Redis may have lost edits."""

    era: int = 0
    version: int = 0

    @property
    def era_ms(self) -> int:
        """Return the time when the era began."""
        return self.era // _VERSIONS_PER_MS


@dataclass(frozen=True)
class Head:
    """A head is the current state of a space in Redis."""

    epoch: Epoch | None
    version: int
    """This is the version of the space's last claim."""
    is_open: bool
    run_id: bytes
    dug: int
    """A mine counts the blocks that broke since it was filled."""


@dataclass(frozen=True)
class JournalPage:
    starts_again: bool
    """The reader's cursor was of no use, so the edits are those after the last save."""
    cursor: Cursor
    is_last: bool
    saved: int
    edits: list[Edit]
    sections: list[bytes | None]


@dataclass(frozen=True)
class DueClaims:
    """These are a space's oldest claims, whose time to regrow has come."""

    epoch: Epoch
    entries: list[log.Entry]
    has_more: bool


class Guessed(NamedTuple):
    """A claim took these cells to be untouched, in sections that its mirror has not loaded."""

    sections: Sequence[SectionName]
    cells: bytes


class Terrain:
    def __init__(self, keyspace: Keyspace) -> None:
        self._keyspace = keyspace
        self._scripts = {
            name: keyspace.script(_SCRIPTS / "common.lua", _SCRIPTS / f"{name}.lua")
            for name in {path.stem for path in _SCRIPTS.glob("*.lua")} - {"common"}
        }

    async def heads(self, spaces: Sequence[str]) -> tuple[Cursor, dict[str, Head]]:
        run_id, era, last, *rows = await self._scripts["heads"](spaces)
        return Cursor(era, last), {
            space: Head(_epoch(epoch) if epoch else None, int(at), bool(opened), run_id, int(dug))
            for space, (epoch, at, opened, dug) in zip(spaces, rows, strict=True)
        }

    async def epoch(self, space: str) -> Epoch:
        _, heads = await self.heads([space])
        if (epoch := heads[space].epoch) is None:
            raise SpaceClosed(f"{space} is not in Redis yet")
        return epoch

    async def open(self, epoch: Epoch, seen: Head, now_ms: int) -> None:
        """Allow claims. Versions jump in a new era, so none that was lost is ever given again."""
        settings = epoch.model_dump_json()
        era = now_ms * _VERSIONS_PER_MS
        await self._scripts["open"]([*epoch.key, settings, seen.run_id, seen.version, era])

    async def refill(self, epoch: Epoch, seen: Head) -> bool:
        """Move a mine to a new epoch, in Redis alone. Return False if another replica did."""
        number = seen.epoch.number if seen.epoch else 0
        keys = self._keys_of_mine(seen.epoch) if seen.epoch else []
        new = epoch.number, epoch.model_dump_json(), _PAST_EPOCH_SECONDS
        return bool(await self._scripts["refill"]([epoch.space, number, seen.run_id, *new, *keys]))

    async def stored_mines(self) -> set[str]:
        redis: Any = self._keyspace.redis
        prefix = self._keyspace.key("space:")
        async with asyncio.timeout(120):
            keys = redis.scan_iter(f"{prefix}mine-*", 1000)
            return {key.decode().removeprefix(prefix) async for key in keys}

    async def forget(self, epoch: Epoch) -> None:
        """Drop a space that nobody is in, with its terrain, unless it has left this epoch."""
        keys = self._keys_of_mine(epoch) if epoch.generation.world else []
        await self._scripts["forget"]([*epoch.key, *keys])

    async def past_epoch(self, space: SpaceKey) -> Epoch | None:
        """Find an earlier epoch of a mine that was refilled in the last few minutes."""
        async with asyncio.timeout(2):
            settings: Any = await self._keyspace.redis.get(f"{self.prefix(space)}was")
        return _epoch(settings) if settings else None

    async def claim(
        self, claim: Claim, read_at: Cursor, guessed: Guessed, only_if: Unchanged | None
    ) -> tuple[Receipt | list[Repeat] | None, JournalPage | None]:
        """Journal a claim, unless it was worked out from terrain that is wrong.

        Also return what the mirror lacked just before, with the guessed sections.
        """
        edit = claim.edit
        encoded = edit.encode()
        arguments: list[Argument] = [*read_at, _EDITS_A_PAGE, encoded, pack(edit.sections)]
        arguments += [int(claim.found_holes), guessed.cells, *(only_if or ("", ""))]
        arguments += [len(claim.claimants), len(edit.spaces)]
        for claimant in claim.claimants:
            arguments += claimant
        for space, entry in zip(edit.spaces, claim.log_entries, strict=True):
            arguments += [*space, entry]
        match await self._scripts["claim"](arguments + self._keys(guessed.sections)):
            case [b"new", page, version]:
                return Receipt(version, claim, with_version(encoded, version)), _page(*page)
            case [b"overtaken", page]:
                return None, _page(*page)
            case [b"repeat", repeats]:
                return [
                    Repeat(claimant, version, cells, inputs, first and with_version(first, version))
                    for claimant, version, cells, inputs, first in repeats
                ], None
            case [b"changed"]:
                raise Changed
        raise SpaceClosed("a space of this batch is not open in the epoch that was planned")

    async def due(self, spaces: Sequence[str], broken_by_ms: int, boxes: int) -> list[DueClaims]:
        """Return each space's claims that are due, stopping once they have that many boxes."""
        return [
            DueClaims(_epoch(settings), list(map(log.parse_entry, entries)), bool(more))
            for settings, more, entries in await self._scripts["due"](
                [broken_by_ms, boxes, *spaces]
            )
        ]

    async def last_claim(self, space: SpaceKey) -> log.Entry | None:
        """Return the latest claim of a world that has not regrown."""
        redis: Any = self._keyspace.redis
        async with asyncio.timeout(2):
            entry = await redis.lindex(f"{self.prefix(space)}log", -1)
        return log.parse_entry(entry) if entry else None

    async def regrow(self, due: DueClaims, occupied: Ints) -> Edit | None:
        """Regrow these claims, and hold the blocks at `occupied` positions back for `release`.

        Return what regrew, or None if these are no longer the oldest claims because another replica
        was first.
        """
        entries = due.entries
        edit = log.regrowth(due.epoch, entries)
        ends = entries[0].packed_version, entries[-1].packed_version
        return await self._journal_regrowth(
            "regrow", edit, edit.touches(occupied), *ends, len(entries)
        )

    async def held(self, spaces: Sequence[str], count: int) -> list[tuple[Epoch, list[bytes]]]:
        """Return up to `count` of each space's edits that wait for a player to move."""
        found = await self._scripts["held"]([count, *spaces])
        return [(_epoch(settings), edits) for settings, edits in found]

    async def release(self, held: bytes, occupied: Ints) -> Edit | None:
        """Regrow a held edit's free blocks. Return None if none is, or another replica did."""
        edit = Edit.decode(held)
        waiting = edit.touches(occupied)
        return (
            None if waiting.all() else await self._journal_regrowth("release", edit, waiting, held)
        )

    async def follow(self, cursor: Cursor, sections: Sequence[SectionName]) -> JournalPage:
        answer = await self._scripts["follow"]([*cursor, _EDITS_A_PAGE, *self._keys(sections)])
        if not answer:
            raise SpaceClosed("no space has been opened since Redis started")
        return _page(*answer)

    async def save(
        self, copied_at: Cursor, sections: Sequence[SectionName], stored: Sequence[bytes]
    ) -> bool:
        """Write sections. Return False if another replica has written a newer copy."""
        arguments: list[Argument] = [*copied_at]
        pairs = zip(self._keys(sections), stored, strict=True)
        for space, run in itertools.groupby(space for space, _ in sections):
            count = len(list(run))
            arguments += [*space, count, *itertools.chain(*itertools.islice(pairs, count))]
        return bool(await self._scripts["save"](arguments))

    async def trim(self, saved: Cursor) -> None:
        await self._scripts["trim"](saved)

    async def free_retired_epochs(self) -> None:
        redis: Any = self._keyspace.redis
        retired = self._keyspace.key("retired")
        async with asyncio.timeout(120):
            for prefix in await redis.smembers(retired):
                cursor = None
                while cursor != 0:
                    cursor, keys = await redis.scan(cursor or 0, prefix + b"*", 1000)
                    if keys:
                        await redis.unlink(*keys)
                await redis.srem(retired, prefix)

    def prefix(self, space: SpaceKey) -> str:
        return self._keyspace.key("terrain:{}:{}:".format(*space))

    async def _journal_regrowth(
        self, script: str, edit: Edit, waiting: Mask, *checks: Argument
    ) -> Edit | None:
        free = edit.only(~waiting)
        now = b"" if waiting.all() else free.encode()
        later = edit.only(waiting).encode() if waiting.any() else b""
        version = await self._scripts[script]([*edit.spaces[0], now, later, *checks])
        return None if version is None else replace(free, version=version)

    def _keys_of_mine(self, epoch: Epoch) -> list[Argument]:
        size = epoch.generation
        chunks = itertools.product(range(-size.radius >> 4, (size.radius >> 4) + 1), repeat=2)
        columns = (column_sections(x, z, size.min_y, size.max_y).tolist() for x, z in chunks)
        return self._keys([(epoch.key, section) for column in columns for section in column])

    def _keys(self, sections: Sequence[SectionName]) -> list[Argument]:
        prefixes = {space: self.prefix(space).encode() for space in {s for s, _ in sections}}
        return [b"%b%x" % (prefixes[space], section) for space, section in sections]


def _page(
    starts_again: int,
    era: int,
    last: int,
    saved: int,
    entries: list[tuple[int, bytes]],
    stored: list[bytes | None],
) -> JournalPage:
    edits = [Edit.decode(content, version) for version, content in entries]
    is_last = not edits or edits[-1].version == last
    reached = Cursor(era, last if is_last else edits[-1].version)
    return JournalPage(bool(starts_again), reached, is_last, saved, edits, stored)


@functools.lru_cache(maxsize=4096)
def _epoch(settings: bytes) -> Epoch:
    return Epoch.model_validate_json(settings)
