"""The regrowth log has one entry for each claim and space, never a key or a timer for a block.

An entry is its version (a double, which Lua can pack), its format, the time, the number of boxes,
the boxes, and their cells before the claim, at 4 bits each. due.lua reads the header too. A box is
its corner, as three int16, and 5 bits for each of its sides less one.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from minecake import formats
from minecake.base import protobuf
from minecake.base.columns import Bytes, Ints, Record, Records, pieces, unpack
from minecake.base.compiled import compiled, inlined, signed
from minecake.base.protobuf import Pieces
from minecake.terrain.boxes import MAX_BOX_SIDE, Boxes, volume
from minecake.terrain.cells import BROKEN, HIGHEST_CELL, block_under, get_half, set_half
from minecake.terrain.edits import Edit, change
from minecake.terrain.generator import LEGENDARY, MASS, Generators, generators_of, regrown
from minecake.terrain.geometry import position
from minecake.terrain.space import Epoch

_VERSION = struct.Struct("<d")
_HEADER = struct.Struct("<BqH")
_HEADER_BYTES = _HEADER.size
_BOX = np.dtype([("x", "<i2"), ("y", "<i2"), ("z", "<i2"), ("sides", "<u2")])
_BOX_BYTES = _BOX.itemsize
_FORMAT = formats.REGROWTH_LOG
_UNSOUND = -1
PackedBoxes = Annotated[Records, _BOX, 1]


@dataclass(frozen=True)
class Entry:
    version: int
    at_ms: int
    boxes: bytes
    cells_before: bytes

    @property
    def box_count(self) -> int:
        return len(self.boxes) // _BOX_BYTES

    @property
    def packed_version(self) -> bytes:
        return _VERSION.pack(self.version)

    def middle_of_last_box(self) -> tuple[int, int, int]:
        x, y, z, sides = unpack(self.boxes, _BOX)[-1].tolist()
        size_x, size_y, size_z = _sizes(sides)
        return x + size_x // 2, y + size_y // 2, z + size_z // 2


def unversioned_entries(
    at_ms: int, boxes: Boxes, by_space: Ints, cells: Bytes, space_count: int
) -> list[bytes]:
    """Encode an entry for each space, or b"" if nothing breaks. claim.lua adds the version."""
    size = space_count * (_HEADER_BYTES + 1) + len(boxes) * _BOX_BYTES + len(cells) // 2
    out = np.zeros(size, np.uint8)
    ends = np.empty(space_count, np.int64)
    _pack_entries(at_ms, boxes, by_space, cells, out, ends)
    return pieces(out, ends)


def parse_entry(content: bytes) -> Entry:
    start = _VERSION.size + _HEADER.size
    if len(content) < start:
        raise ValueError("a regrowth log entry is cut short")
    (version,) = _VERSION.unpack_from(content)
    entry_format, at_ms, boxes = _HEADER.unpack_from(content, _VERSION.size)
    formats.check("regrowth log", entry_format, formats.REGROWTH_LOG)
    end = start + boxes * _BOX_BYTES
    if not (0 <= version < 2**53 and start < end < len(content)):
        raise ValueError("a regrowth log entry has no version, no box or no cell")
    return Entry(int(version), at_ms, content[start:end], content[end:])


def regrowth(epoch: Epoch, entries: Sequence[Entry]) -> Edit:
    """Return the edit that regrows the blocks which these entries claimed."""
    cells = Pieces.of([entry.cells_before for entry in entries])
    changes = np.empty(2 * len(cells.content), np.int64)
    count = _regrow(
        generators_of([(epoch, 0)]),
        np.array([entry.version for entry in entries]),
        np.array([entry.box_count for entry in entries]),
        unpack(b"".join([entry.boxes for entry in entries]), _BOX),
        cells,
        changes,
    )
    if count == _UNSOUND:
        raise ValueError("a regrowth log entry does not have a cell for each block")
    return Edit.of([epoch.key], changes[:count])


@inlined
def _sizes(sides: int) -> tuple[int, int, int]:
    last = MAX_BOX_SIDE - 1
    return (sides >> 10 & last) + 1, (sides >> 5 & last) + 1, (sides & last) + 1


@compiled
def _pack_entries(
    at_ms: int, boxes: Boxes, by_space: Ints, cells: Bytes, out: Bytes, ends: Ints
) -> None:
    start = next_box = first_cell = 0
    for space in range(len(ends)):
        at = start + _HEADER_BYTES
        past_cell = first_cell
        while next_box < len(boxes) and boxes[by_space[next_box]].space == space:
            box = boxes[by_space[next_box]]
            if volume(box):
                at = _put_box(out, at, box)
            past_cell += volume(box)
            next_box += 1
        out[start] = _FORMAT
        protobuf.put_fixed(out, start + 1, at_ms, 8)
        protobuf.put_fixed(out, start + 9, (at - start - _HEADER_BYTES) // _BOX_BYTES, 2)
        breaks_something = False
        for index in range(first_cell, past_cell):
            set_half(out, 2 * at + index - first_cell, cells[index])
            breaks_something |= cells[index] != BROKEN
        if (past_cell - first_cell) & 1:
            set_half(out, 2 * at + past_cell - first_cell, 0)
        if breaks_something:
            start = at + (past_cell - first_cell + 1) // 2
        ends[space] = start
        first_cell = past_cell


@inlined
def _put_box(out: Bytes, at: int, box: Record) -> int:
    sides = (box.size_x - 1) << 10 | (box.size_y - 1) << 5 | (box.size_z - 1)
    for value in (box.x, box.y, box.z, sides):
        at = protobuf.put_fixed(out, at, value, 2)
    return at


@compiled
def _regrow(
    generators: Generators,
    versions: Ints,
    box_counts: Ints,
    boxes: PackedBoxes,
    cells: Pieces,
    changes: Ints,
) -> int:
    count = first_box = 0
    for entry in range(len(versions)):
        index = 2 * cells.edges[entry]
        past = 2 * cells.edges[entry + 1]
        for box in boxes[first_box : first_box + box_counts[entry]]:
            size_x, size_y, size_z = _sizes(signed(box.sides))
            if index + size_x * size_y * size_z > past:
                return _UNSOUND
            for y in range(box.y, box.y + size_y):
                for z in range(box.z, box.z + size_z):
                    for x in range(box.x, box.x + size_x):
                        cell = get_half(cells.content, index)
                        index += 1
                        if cell > HIGHEST_CELL or max(x, y, z) > 0x7FFF:
                            return _UNSOUND
                        if cell != BROKEN:
                            spot = position(x, y, z)
                            block = _new_block(generators[0], spot, versions[entry], cell)
                            changes[count] = change(0, spot, block)
                            count += 1
        if past - index > 1:
            return _UNSOUND
        first_box += box_counts[entry]
    return count


@inlined
def _new_block(generator: Record, spot: int, claim: int, cell_before: int) -> int:
    """Draw what grows back. The two rarest blocks never come straight back."""
    block = regrown(generator, spot, claim)
    if block >= LEGENDARY and block == block_under(cell_before, generator, spot):
        return MASS
    return block
