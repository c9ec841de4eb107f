"""The regrowth log: one entry for each batch and space, never a key or a timer for a block.

An entry is its version (a double, which Lua can pack), its format, the time, the number of boxes,
the boxes, and what their cells held before the claim.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake.columns import Bytes, Ints
from minecake.terrain.cells import BROKEN, UNTOUCHED, Fields
from minecake.terrain.generator import Generator, Which, generator_for
from minecake.terrain.geometry import PACKED_BOX_BYTES, Boxes
from minecake.terrain.space import Epoch

_FORMAT = 1
_VERSION = struct.Struct("<d")
_HEADER = struct.Struct("<BqH")


@dataclass(frozen=True)
class Entry:
    version: int
    at_ms: int
    boxes: bytes
    cells_before: bytes

    @property
    def box_count(self) -> int:
        return len(self.boxes) // PACKED_BOX_BYTES

    @property
    def packed_version(self) -> bytes:
        return _VERSION.pack(self.version)


def entry_middle(at_ms: int, packed_boxes: bytes) -> bytes:
    """The script puts the version before this, and the cells after it."""
    return _HEADER.pack(_FORMAT, at_ms, len(packed_boxes) // PACKED_BOX_BYTES) + packed_boxes


def parse_entry(content: bytes) -> Entry:
    (version,) = _VERSION.unpack_from(content)
    entry_format, at_ms, boxes = _HEADER.unpack_from(content, _VERSION.size)
    if entry_format != _FORMAT:
        raise ValueError(f"regrowth log format {entry_format} is from a newer MineCake")
    start = _VERSION.size + _HEADER.size
    end = start + boxes * PACKED_BOX_BYTES
    return Entry(int(version), at_ms, content[start:end], content[end:])


def blocks_in(generator: Generator, which: Which, positions: Ints, cells: Bytes) -> Bytes:
    """The block that each cell, none of them broken, stands for."""
    return np.where(cells == UNTOUCHED, generator.untouched(which, positions), cells)


def regrowth(epoch: Epoch, entries: Sequence[Entry]) -> tuple[Ints, Bytes]:
    """The positions that these entries claimed, and what each regrows as."""
    positions, box = Boxes.from_packed(b"".join(entry.boxes for entry in entries)).blocks()
    entry_of_box = np.arange(len(entries)).repeat([entry.box_count for entry in entries])
    fields = Fields(positions, entry_of_box[box])
    cells = fields.cells_before(b"".join(entry.cells_before for entry in entries))
    claimed = cells != BROKEN
    positions = fields.positions[claimed]
    versions = np.array([entry.version for entry in entries])[fields.groups[claimed]]
    generator = generator_for(epoch)
    before = blocks_in(generator, 0, positions, cells[claimed])
    return positions, generator.regrown(0, positions, versions, before)
