"""Each process keeps the sections that it uses in memory, and drops those that Redis has saved."""

import itertools
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from minecake.base.columns import Bytes, Ints, Mask, pieces
from minecake.base.lookup import lookup_of
from minecake.base.protobuf import Pieces
from minecake.terrain import slots
from minecake.terrain.cells import SECTION_BYTES
from minecake.terrain.edits import Edit, SpaceKey
from minecake.terrain.geometry import SECTION_BITS
from minecake.terrain.slots import FREE, Slots

EVICT_EVERY = 8192
"""Once this many sections have been added, those that Redis has saved are dropped."""

_GROWTH = 2048


class Sections:
    """A key stands for one section of one epoch of one space, in this process alone."""

    def __init__(self) -> None:
        self._numbers: dict[SpaceKey, int] = {}
        self._spaces: dict[int, SpaceKey] = {}
        self._new_numbers = itertools.count(1)
        self._evict_at = EVICT_EVERY
        self._slots = Slots(
            by_key=np.zeros((0, 2), np.int64),
            keys=np.zeros(0, np.int64),
            versions=np.zeros(0, np.int64),
            loaded=np.zeros(0, np.bool_),
            layers=np.zeros(0, np.int64),
            cells=np.zeros(0, np.uint8),
            free=np.zeros(1, np.int64),
        )

    def __len__(self) -> int:
        return len(self._slots.keys) - int(self._slots.free[0])

    def reserve(self, count: int) -> Slots:
        """Return the slots, of which at least `count` are free, for a loop to work on at once."""
        if self._slots.free[0] < count:
            self._grow(count + _GROWTH)
        return self._slots

    def numbers(self, spaces: Sequence[SpaceKey]) -> Ints:
        return np.array([self._numbers.get(key) or self._number(key) for key in spaces], np.int64)

    def keys(self, spaces: Sequence[SpaceKey], space: Ints | int, sections: Ints) -> Ints:
        return np.asarray(self.numbers(spaces)[space] << SECTION_BITS | sections)

    def names_of(self, keys: Ints) -> list[tuple[SpaceKey, int]]:
        spaces = self._spaces
        mask = (1 << SECTION_BITS) - 1
        return [(spaces[key >> SECTION_BITS], key & mask) for key in keys.tolist()]

    def slots_of(self, keys: Ints) -> Ints:
        found = np.empty_like(keys)
        slots.find_slots(self.reserve(len(keys)), keys, found)
        return found

    def not_loaded(self, keys: Ints) -> Ints:
        found = self.slots_of(keys)
        return keys[~self._slots.loaded[found]]

    def guessed(self, addresses: Ints) -> tuple[Ints, bytes]:
        """Return the keys of some cells' sections, and each cell as claim.lua reads it."""
        keys = np.empty_like(addresses)
        cells = np.empty(2 * len(addresses), "<u2")
        count = slots.list_by_section(self._slots, np.sort(addresses), keys, cells)
        return keys[:count], cells.tobytes()

    def versions(self, keys: Ints) -> Ints:
        found = self.slots_of(keys)
        return self._slots.versions[found]

    def load(self, keys: Ints, stored: Sequence[bytes | None]) -> None:
        contents = Pieces.of([content or b"" for content in stored])
        if not slots.load(self.reserve(len(keys)), keys, contents):
            raise ValueError("a stored section does not match its header, or has no such block")

    def apply(self, edit: Edit) -> None:
        keys = self.keys(edit.spaces, edit.space, edit.sections)
        slots.write_edit(self.reserve(len(keys)), keys, edit.counts, edit.blocks, edit.version)

    def cells_at(self, space: SpaceKey, positions: Ints) -> Bytes:
        """Return single cells. Their sections must be loaded."""
        found = np.empty(len(positions), np.uint8)
        slots.read_cells(self._slots, self.numbers([space])[0], positions, found)
        return found

    def encode(self, keys: Ints) -> list[bytes]:
        out = np.empty(len(keys) * (slots.HEADER_BYTES + SECTION_BYTES), np.uint8)
        ends = np.empty_like(keys)
        slots.encode(self.reserve(len(keys)), keys, out, ends)
        return pieces(out, ends)

    def changed_after(self, version: int) -> Ints:
        """Return the keys of the sections that changed since, sorted, and so space by space."""
        return np.sort(self._slots.keys[self._slots.versions > version])

    def evict(self, saved: int) -> None:
        """Now and then, drop the sections that have not changed after the version `saved`."""
        if len(self) >= self._evict_at:
            self._drop(self._slots.versions <= saved)

    def clear(self) -> None:
        self._drop(np.ones(len(self._slots.keys), np.bool_))

    def _drop(self, dropped: Mask) -> None:
        slots.release(self._slots, dropped)
        self._index()
        self._evict_at = len(self) + EVICT_EVERY
        # Mines go through epochs by the thousand. A caller may still hold keys of the last few.
        in_use = set(np.unique(self._slots.keys >> SECTION_BITS).tolist())
        by_space = defaultdict(list)
        for key in sorted(self._numbers):
            by_space[key[0]].append(key)
        for key in (old for keys in by_space.values() for old in keys[:-3]):
            if self._numbers[key] not in in_use:
                del self._spaces[self._numbers.pop(key)]

    def _number(self, key: SpaceKey) -> int:
        number = self._numbers[key] = next(self._new_numbers)
        self._spaces[number] = key
        return number

    def _grow(self, more: int) -> None:
        """Resize in place, so that old and new cells are never both in memory. No view is kept."""
        own = self._slots
        old_size = len(own.keys)
        size = old_size + more
        for array in (own.keys, own.versions, own.loaded, own.layers):
            array.resize(size, refcheck=False)
        own.cells.resize(size * SECTION_BYTES, refcheck=False)
        own.free.resize(size + 1, refcheck=False)
        own.keys[old_size:] = FREE
        own.free[own.free[0] + 1 :][:more] = range(old_size, size)
        own.free[0] += more
        self._index()

    def _index(self) -> None:
        keys = self._slots.keys
        used = np.flatnonzero(keys != FREE)
        self._slots = self._slots._replace(by_key=lookup_of(keys[used], used, len(keys)))
