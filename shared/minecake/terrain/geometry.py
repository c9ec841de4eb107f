"""Compute with boxes and block positions, many at a time."""

import functools
import itertools
from dataclasses import dataclass
from typing import Self

import numpy as np

from minecake.base.columns import Ints, Mask
from minecake.base.refusal import malformed

MAX_BOX_SIDE = 32
_PACKED_BOX = np.dtype([("corner", "<i2", 3), ("size", "<u2")])
PACKED_BOX_BYTES = _PACKED_BOX.itemsize
_SIZE_SHIFTS = np.array([10, 5, 0])
_CHUNK_BIAS = 2048
MAX_CHUNK = _CHUNK_BIAS - 1
SECTION_BITS = 36


@dataclass(frozen=True)
class Boxes:
    """Boxes describe any set of blocks. Both arrays have a row of x, y, z for each box."""

    corner: Ints
    size: Ints

    def __len__(self) -> int:
        return len(self.corner)

    def __getitem__(self, which: Mask | Ints | slice) -> "Boxes":
        return Boxes(self.corner[which], self.size[which])

    def clipped(self, low: Ints, high: Ints) -> "Boxes":
        """Cut to low ≤ position < high. A box wholly outside gets a side of 0."""
        corner = np.maximum(self.corner, low)
        return Boxes(corner, np.maximum(np.minimum(self.corner + self.size, high) - corner, 0))

    def volumes(self) -> Ints:
        return self.size[:, 0] * self.size[:, 1] * self.size[:, 2]

    def packed(self) -> bytes:
        rows = np.empty(len(self), _PACKED_BOX)
        rows["corner"] = self.corner
        rows["size"] = self._shapes()
        return rows.tobytes()

    @classmethod
    def from_packed(cls, content: bytes) -> Self:
        rows = np.frombuffer(content, _PACKED_BOX)
        sides = rows["size"][:, None] >> _SIZE_SHIFTS & (MAX_BOX_SIDE - 1)
        return cls(rows["corner"].astype(np.int64), sides + 1)

    def blocks(self) -> tuple[Ints, Ints]:
        """Return the position of every block, and the box that each is from. No box may be empty.

        The order, by y then z then x, is part of the regrowth log's format.
        """
        volumes = self.volumes()
        shapes = self._shapes()
        distinct, first_offsets, offsets = _templates(frozenset(shapes.tolist()))
        box = np.arange(len(self)).repeat(volumes)
        shift = first_offsets[distinct.searchsorted(shapes)] - (volumes.cumsum() - volumes)
        corners = position(self.corner[:, 0], self.corner[:, 1], self.corner[:, 2])
        return corners[box] + offsets[np.arange(len(box)) + shift[box]], box

    def _shapes(self) -> Ints:
        return np.asarray((self.size - 1) @ (1 << _SIZE_SHIFTS))


@functools.lru_cache(maxsize=256)
def _templates(shapes: frozenset[int]) -> tuple[Ints, Ints, Ints]:
    """Return the sorted shapes, where each one's offsets start, and all offsets from a corner."""
    distinct = np.array(sorted(shapes), np.int64)
    sizes = (distinct[:, None] >> _SIZE_SHIFTS & (MAX_BOX_SIDE - 1)) + 1
    offsets = [
        dx << 32 | dz << 16 | dy
        for x, y, z in sizes.tolist()
        for dy, dz, dx in itertools.product(range(y), range(z), range(x))
    ]
    volumes = sizes.prod(axis=1)
    return distinct, volumes.cumsum() - volumes, np.array(offsets, np.int64)


def position(x: Ints, y: Ints, z: Ints) -> Ints:
    """Pack coordinates into one number: 16 bits each of x, z and y, offset to be positive."""
    return (x + 0x8000) << 32 | (z + 0x8000) << 16 | (y + 0x8000)


def height(positions: Ints) -> Ints:
    return (positions & 0xFFFF) - 0x8000


def section_of(positions: Ints) -> Ints:
    """Return each position's section number: its chunk's key, then 12 bits for its height."""
    return positions >> 12 & 0xFFF000000 | positions >> 8 & 0xFFF000 | positions >> 4 & 0xFFF


def cell_of(positions: Ints) -> Ints:
    """Return where each block is in its section: y << 8 | z << 4 | x."""
    return positions << 8 & 0xF00 | positions >> 12 & 0xF0 | positions >> 32 & 0xF


def position_of(sections: Ints, cells: Ints) -> Ints:
    x, y, z = section_coordinates(sections)
    return position(x << 4 | cells & 15, y << 4 | cells >> 8, z << 4 | cells >> 4 & 15)


def section_coordinates(sections: Ints) -> tuple[Ints, Ints, Ints]:
    x, z, y = ((sections >> shift & 0xFFF) - _CHUNK_BIAS for shift in (24, 12, 0))
    return x, y, z


def chunk_of(sections: Ints) -> Ints:
    return sections >> 12


def chunk_key(chunk_x: int, chunk_z: int) -> int:
    return (chunk_x + _CHUNK_BIAS) << 12 | (chunk_z + _CHUNK_BIAS)


def column_sections(chunk_x: int, chunk_z: int, min_y: int, max_y: int) -> Ints:
    """Return a chunk's section numbers, from the bottom up."""
    heights = np.arange(min_y >> 4, (max_y >> 4) + 1)
    return chunk_key(chunk_x, chunk_z) << 12 | (heights + _CHUNK_BIAS)


def check_chunk(chunk_x: int, chunk_z: int) -> tuple[int, int]:
    if max(abs(chunk_x), abs(chunk_z)) > MAX_CHUNK:
        raise malformed(f"chunk coordinates run from -{MAX_CHUNK} to {MAX_CHUNK}")
    return chunk_x, chunk_z
