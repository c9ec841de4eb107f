"""How blocks are laid out in a section's Redis string, and written there in few BITFIELD fields.

A section is 4 096 cells of 4 bits, in the order x << 8 | z << 4 | y, then its version in 8 bytes.
Height varies fastest so that an upright zone is one field for each of its columns, whichever way
the player faces. The regrowth log keeps what fields held, so the way that blocks are cut into
fields here is part of the stored format.
"""

import functools

import numpy as np
import numpy.typing as npt

from minecake.columns import Bytes, Ints, places_in_runs, run_lengths, run_starts
from minecake.terrain.geometry import section_of

UNTOUCHED = 0
BROKEN = 15
"""Any other value is the Block that the cell regrew as."""

SECTION_BYTES = 2048
_MAX_FIELD_CELLS = 4
_GROUP_SHIFT = 36

_OPERATIONS = np.array([f'"SET","u{4 * cells}",'.ljust(12) for cells in range(5)], "S12")
_FIELD = np.dtype([("operation", "S12"), ("offset", "S8"), ("value", "S8")])
_PACK_FORMATS = np.frombuffer(b" BBHH", np.uint8)


def halves(content: bytes) -> Bytes:
    """Each byte as two values of 4 bits, the high one first."""
    whole = np.frombuffer(content, np.uint8)
    split = np.empty(2 * len(whole), np.uint8)
    split[0::2] = whole >> 4
    split[1::2] = whole & 15
    return split


class Fields:
    """Blocks sorted by group and section, and cut into fields of up to four adjacent cells.

    Blocks of one section keep their order, so the earlier of two swings at a block gets it.
    """

    def __init__(self, positions: Ints, groups: Ints | int = 0) -> None:
        keys = groups << _GROUP_SHIFT | section_of(positions)
        self.order = keys.argsort(kind="stable")
        """Where each block was in the arguments. Every other array follows this order."""
        keys = keys[self.order]
        self.positions = positions[self.order]
        self.groups = keys >> _GROUP_SHIFT
        cells = self.positions >> 24 & 0xF00 | self.positions >> 12 & 0xF0 | self.positions & 0xF

        new_section = run_starts(keys)
        adjacent_from = new_section | run_starts(cells - np.arange(len(cells)))
        self._places = places_in_runs(adjacent_from) & (_MAX_FIELD_CELLS - 1)
        self._starts = np.flatnonzero(self._places == 0)
        self._lengths = run_lengths(self._starts, len(cells))
        self._offsets = cells[self._starts] * 4

        first_fields = np.flatnonzero(new_section[self._starts])
        self._field_counts = run_lengths(first_fields, len(self._starts))
        self._section_keys = keys[self._starts[first_fields]]

    def sections_per_group(self, groups: int) -> list[int]:
        counts = np.bincount(self._section_keys >> _GROUP_SHIFT, minlength=groups)
        return [int(count) for count in counts]

    def script_arguments(self, cells: Bytes | None = None) -> tuple[str, bytes, bytes]:
        """What `section_writer` in common.lua needs to write these cells, or to break them all."""
        if cells is None:
            values = (1 << 4 * self._lengths) - 1
        else:
            shifts = 4 * (self._lengths.repeat(self._lengths) - 1 - self._places)
            values = np.add.reduceat(cells << shifts, self._starts)
        fields = np.empty(len(self._starts), _FIELD)
        fields["operation"] = _OPERATIONS[self._lengths]
        fields["offset"] = _json_numerals()[self._offsets]
        fields["value"] = _json_numerals()[values]
        numbers = self._section_keys & ((1 << _GROUP_SHIFT) - 1)
        sections = ",".join(map('"{:x}",{}'.format, numbers.tolist(), self._field_counts.tolist()))
        formats = _PACK_FORMATS[self._lengths].tobytes()
        return f"[{sections}]", b"[" + fields.tobytes() + b"0]", formats

    def cells_before(self, packed: bytes) -> Bytes:
        """Each block's cell before it was written, from what the script returned."""
        ends = ((self._lengths + 1) & ~1).cumsum()
        indexes: Ints = (ends - self._lengths).repeat(self._lengths) + self._places
        return halves(packed)[indexes]


@functools.cache
def _json_numerals() -> npt.NDArray[np.bytes_]:
    """`"0",` to `"65535",`, padded to one width so that numpy can lay out the JSON."""
    return np.array([f'"{number}",'.ljust(8) for number in range(1 << 16)], "S8")
