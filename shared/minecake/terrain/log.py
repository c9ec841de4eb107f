"""The regrowth log has one entry for each batch and space, never a key or a timer for a block.

An entry is its version (a double, which Lua can pack), its format, the time, the number of boxes,
the boxes, and their cells before the claim, at 4 bits each. due.lua reads the header too.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake import formats
from minecake.base.columns import Bytes, Ints, pack_halves
from minecake.terrain.cells import BROKEN, blocks_under, read_cells
from minecake.terrain.edits import Edit
from minecake.terrain.generator import generator_for
from minecake.terrain.geometry import PACKED_BOX_BYTES, Boxes
from minecake.terrain.space import Epoch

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


def unversioned_entry(at_ms: int, packed_boxes: bytes, cells_before: Bytes) -> bytes:
    """Encode an entry without its version, which the claim script puts in front."""
    header = _HEADER.pack(formats.REGROWTH_LOG, at_ms, len(packed_boxes) // PACKED_BOX_BYTES)
    return header + packed_boxes + pack_halves(cells_before)


def parse_entry(content: bytes) -> Entry:
    start = _VERSION.size + _HEADER.size
    if len(content) < start:
        raise ValueError("a regrowth log entry is cut short")
    (version,) = _VERSION.unpack_from(content)
    entry_format, at_ms, boxes = _HEADER.unpack_from(content, _VERSION.size)
    formats.check("regrowth log", entry_format, formats.REGROWTH_LOG)
    end = start + boxes * PACKED_BOX_BYTES
    if not (0 <= version < 2**53 and start < end < len(content)):
        raise ValueError("a regrowth log entry has no version, no box or no cell")
    return Entry(int(version), at_ms, content[start:end], content[end:])


def regrowth(epoch: Epoch, entries: Sequence[Entry]) -> Edit:
    """Return the edit that regrows the blocks which these entries claimed."""
    boxes = Boxes.from_packed(b"".join(entry.boxes for entry in entries))
    ends = np.cumsum([entry.box_count for entry in entries])
    counts = np.diff(boxes.volumes().cumsum()[ends - 1], prepend=0)
    if [len(entry.cells_before) for entry in entries] != ((counts + 1) // 2).tolist():
        raise ValueError("a regrowth log entry does not have a cell for each block")
    with_counts = zip(entries, counts.tolist(), strict=True)
    cells = np.concatenate([read_cells(entry.cells_before)[:count] for entry, count in with_counts])
    positions, _ = boxes.blocks()
    versions = np.array([entry.version for entry in entries]).repeat(counts)
    if not (claimed := cells != BROKEN).all():
        positions = positions[claimed]
        versions = versions[claimed]
        cells = cells[claimed]
    generator = generator_for(epoch)

    def before(indexes: Ints) -> Bytes:
        return blocks_under(cells[indexes], generator.untouched(0, positions[indexes]))

    edit, order = Edit.breaking([epoch.key], 0, positions)
    return edit.placing(generator.regrown(0, positions, versions, before)[order])
