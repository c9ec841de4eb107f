"""Each process keeps the sections that it uses in memory, at a byte a cell.

A section can be written before it is loaded. Loading then fills in only the cells that nothing was
written to, so following the journal never has to wait for Redis.
"""

import itertools
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from minecake.base.columns import Bytes, Ints, Mask
from minecake.terrain.cells import LAYER_CELLS, LAYERS, UNTOUCHED, read_sections, store_sections
from minecake.terrain.edits import Edit, SpaceKey
from minecake.terrain.geometry import SECTION_BITS

EVICT_EVERY = 4096
"""Once this many sections have been added, those that Redis has saved are dropped."""

_GROWTH = 1024


class Sections:
    """A key stands for one section of one epoch of one space, in this process alone."""

    def __init__(self) -> None:
        self._numbers: dict[SpaceKey, int] = {}
        self._spaces: dict[int, SpaceKey] = {}
        self._new_numbers = itertools.count(1)
        self._keys = np.zeros(0, np.int64)  # ascending: searching it is quicker than a dict
        self._slots = np.zeros(0, np.int64)  # each key's
        self._free: list[int] = []
        self._evict_at = EVICT_EVERY
        self._cells = np.zeros((0, LAYERS, LAYER_CELLS), np.uint8)
        self._versions = np.zeros(0, np.int64)
        self._loaded = np.zeros(0, np.bool_)

    def __len__(self) -> int:
        return len(self._slots)

    def keys(self, spaces: Sequence[SpaceKey], space: Ints | int, sections: Ints) -> Ints:
        numbers = [self._numbers.get(key) or self._number(key) for key in spaces]
        return np.asarray(np.array(numbers, np.int64)[space] << SECTION_BITS | sections)

    def names_of(self, keys: Ints) -> list[tuple[SpaceKey, int]]:
        spaces = self._spaces
        mask = (1 << SECTION_BITS) - 1
        return [(spaces[key >> SECTION_BITS], key & mask) for key in keys.tolist()]

    def not_loaded(self, keys: Ints) -> Ints:
        slots = self._slots_of(keys)
        return keys[~self._loaded[slots]]

    def load(self, keys: Ints, stored: Sequence[bytes | None]) -> None:
        slots = self._slots_of(keys)
        if found := [index for index, content in enumerate(stored) if content]:
            versions, touched, saved = read_sections(list(filter(None, stored)))
            filled = slots[found]
            nth, layer = touched.nonzero()
            written = self._cells[filled[nth], layer]
            # On bytes, this mask is several times as fast as np.where.
            self._cells[filled[nth], layer] = written + saved * (written == UNTOUCHED)
            self._versions[filled] = np.maximum(self._versions[filled], versions)
        self._loaded[slots] = True

    def apply(self, edit: Edit) -> None:
        slots = self._slots_of(self.keys(edit.spaces, edit.space, edit.sections))
        self._cells.reshape(-1)[_indexes(slots, edit)] = (edit.blocks >> 12).astype(np.uint8) + 1
        self._versions[slots] = edit.version

    def cells_under(self, keys: Ints, edit: Edit) -> Bytes:
        """Return the cells that an edit would write to. `keys` are its sections', all loaded."""
        slots = self._slots_of(keys)
        return self._cells.take(_indexes(slots, edit))

    def cells_at(self, keys: Ints, section: Ints, cells: Ints) -> Bytes:
        """Return single cells, each from the loaded section that has that index in `keys`."""
        return self._cells.take(self._slots_of(keys)[section] << 12 | cells)

    def versions_and_cells(self, keys: Ints) -> tuple[Ints, Bytes]:
        slots = self._slots_of(keys)
        return self._versions[slots], self._cells[slots]

    def encode(self, keys: Ints) -> list[bytes]:
        return store_sections(*self.versions_and_cells(keys))

    def changed_after(self, version: int) -> Ints:
        """Return the keys of the sections that changed since, sorted, and so space by space."""
        return self._keys[self._versions[self._slots] > version]

    def evict(self, saved: int) -> None:
        """Now and then, drop the sections that have not changed after the version `saved`."""
        if len(self) >= self._evict_at:
            self._keep(self._versions[self._slots] > saved)

    def clear(self) -> None:
        self._keep(np.zeros(len(self), np.bool_))

    def _keep(self, kept: Mask) -> None:
        self._free += self._slots[~kept].tolist()
        self._keys = self._keys[kept]
        self._slots = self._slots[kept]
        self._evict_at = len(self) + EVICT_EVERY
        # Mines go through epochs by the thousand. A caller may still hold keys of the last few.
        in_use = set(np.unique(self._keys >> SECTION_BITS).tolist())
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

    def _slots_of(self, keys: Ints) -> Ints:
        """Return each key's slot, with a blank one for a new key. No key may be there twice."""
        places = self._keys.searchsorted(keys)
        new = keys[self._keys.take(places, mode="clip") != keys] if len(self) else keys
        if not len(new):
            return self._slots[places]
        new = np.sort(new)
        before = self._keys.searchsorted(new)
        self._slots = np.insert(self._slots, before, self._blank_slots(len(new)))
        self._keys = np.insert(self._keys, before, new)
        return self._slots.take(places + new.searchsorted(keys))

    def _blank_slots(self, count: int) -> Ints:
        if len(self._free) < count:
            old_size = len(self._cells)
            size = old_size + count + _GROWTH
            self._free += range(old_size, size)
            for array in (self._cells, self._versions, self._loaded):
                # In place, so that the old and the new are never both in memory. No view is kept.
                array.resize((size, *array.shape[1:]), refcheck=False)
        slots = np.array(self._free[-count:])
        del self._free[-count:]
        self._cells[slots] = UNTOUCHED
        self._versions[slots] = 0
        self._loaded[slots] = False
        return slots


def _indexes(slots: Ints, edit: Edit) -> Ints:
    return (slots << 12).repeat(edit.counts) | edit.blocks & 0xFFF
