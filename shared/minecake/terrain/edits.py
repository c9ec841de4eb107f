"""An edit lists blocks that change at once, in one space or several, grouped by section."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from minecake.base.columns import Ints, Mask, Shorts, pack, unpack
from minecake.base.compiled import compiled, inlined, signed
from minecake.internal.v1 import terrain_pb2 as pb
from minecake.terrain.cells import SECTION_CELLS
from minecake.terrain.generator import FLOOR
from minecake.terrain.geometry import SECTION_BITS, cell_of, position_of, section_of

SpaceKey = tuple[str, int]
"""A key is a space's id and the number of one of its epochs."""


@inlined
def change(space: int, spot: int, block: int) -> int:
    """Pack a change in one of 4 096 spaces. Such numbers sort in the order of an edit."""
    return ((space << SECTION_BITS | section_of(spot)) << 12 | cell_of(spot)) << 3 | block


@dataclass(frozen=True)
class Edit:
    spaces: Sequence[SpaceKey]
    space: Ints
    """Each section has an index into `spaces`. These indexes ascend."""
    sections: Ints
    counts: Ints
    blocks: Shorts
    """Each is Block << 12 | cell. The first counts[0] are the first section's, and so on."""
    version: int = 0

    @classmethod
    def of(cls, spaces: Sequence[SpaceKey], changes: Ints, version: int = 0) -> Self:
        """Gather what `change` packed. If a position comes twice, the lower block is kept."""
        space, sections, counts = np.empty((3, len(changes)), np.int64)
        blocks = np.empty(len(changes), np.uint16)
        rows, size = _group(np.sort(changes), space, sections, counts, blocks)
        return cls(spaces, space[:rows], sections[:rows], counts[:rows], blocks[:size], version)

    def positions(self) -> Ints:
        cells = (self.blocks & 0xFFF).astype(np.int64)
        return position_of(self.sections.repeat(self.counts), cells)

    def touches(self, positions: Ints) -> Mask:
        """Say which blocks of an edit in one space are at one of these positions."""
        found = np.zeros(len(self.blocks), np.bool_)
        _mark(self.sections, self.counts.cumsum(), self.blocks, positions, found)
        return found

    def only(self, kept: Mask) -> Self:
        """Keep some of the blocks. `kept` has an entry for each."""
        if kept.all():
            return self
        counts = np.add.reduceat(kept, self.counts.cumsum() - self.counts, dtype=np.int64)
        left = counts.nonzero()[0]
        return replace(
            self,
            space=self.space[left],
            sections=self.sections[left],
            counts=counts[left],
            blocks=self.blocks[kept],
        )

    def without_idle_spaces(self) -> Self:
        busy, space = np.unique(self.space, return_inverse=True)
        return replace(self, spaces=[self.spaces[index] for index in busy], space=space)

    def encode(self) -> bytes:
        message = pb.Edit(
            version=self.version,
            sections=pack(self.sections),
            counts=pack(self.counts),
            blocks=self.blocks.astype("<u2", copy=False).tobytes(),
        )
        counts = np.bincount(self.space, minlength=len(self.spaces)).tolist()
        for (space, epoch), count in zip(self.spaces, counts, strict=True):
            message.spaces.add(id=space, epoch=epoch, section_count=count)
        return message.SerializeToString()

    @classmethod
    def decode(cls, content: bytes, version: int = 0) -> Self:
        message = pb.Edit.FromString(content)
        sections = unpack(message.sections)
        counts = unpack(message.counts)
        blocks = unpack(message.blocks, "<u2")
        listed = list(message.spaces)
        section_counts = [space.section_count for space in listed]
        spaces = [(space.id, space.epoch) for space in listed]
        if not sum(section_counts) == len(sections) == len(counts):
            raise ValueError("the columns of an edit differ in length")
        space = np.arange(len(spaces)).repeat(section_counts)
        if len(set(spaces)) < len(spaces) or message.version >= 2**63:
            raise ValueError("an edit lists a space twice, or its version is too large")
        if not _is_sound(space, sections, counts, blocks):
            raise ValueError("an edit's sections are out of order, or do not match its blocks")
        return cls(spaces, space, sections, counts, blocks, version or message.version)


def with_version(encoded: bytes, version: int) -> bytes:
    """Give a version to an edit that was encoded without one."""
    return pb.Edit(version=version).SerializeToString() + encoded


@compiled
def _group(
    changes: Ints, space: Ints, sections: Ints, counts: Ints, blocks: Shorts
) -> tuple[int, int]:
    """Fill an edit's columns from sorted changes. Return the numbers of sections and blocks."""
    rows = size = 0
    previous = -1
    for packed in changes:
        address = packed >> 3
        if address >> 12 != previous >> 12:
            space[rows] = address >> 12 >> SECTION_BITS
            sections[rows] = address >> 12 & (1 << SECTION_BITS) - 1
            counts[rows] = 0
            rows += 1
        if address != previous:
            blocks[size] = (packed & 7) << 12 | address & 0xFFF
            counts[rows - 1] += 1
            size += 1
        previous = address
    return rows, size


@compiled
def _mark(sections: Ints, ends: Ints, blocks: Shorts, positions: Ints, found: Mask) -> None:
    for spot in positions:
        row, past = 0, len(sections)
        while row < past:
            if sections[(row + past) // 2] < section_of(spot):
                row = (row + past) // 2 + 1
            else:
                past = (row + past) // 2
        if row < len(sections) and sections[row] == section_of(spot):
            for index in range(ends[row - 1] if row else 0, ends[row]):
                found[index] |= blocks[index] & 0xFFF == cell_of(spot)


@compiled
def _is_sound(space: Ints, sections: Ints, counts: Ints, blocks: Shorts) -> bool:
    total = 0
    for row in range(len(sections)):
        if sections[row] >> SECTION_BITS or not 0 < counts[row] <= SECTION_CELLS:
            return False
        if row and space[row] == space[row - 1] and sections[row] <= sections[row - 1]:
            return False
        total += counts[row]
    highest = 0
    for block in blocks:
        highest = max(highest, signed(block) >> 12)
    return total == len(blocks) and highest <= FLOOR
