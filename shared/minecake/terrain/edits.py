"""An edit lists blocks that change at once, in one space or several, grouped by section."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import numpy.typing as npt

from minecake.base.columns import Bytes, Ints, Mask, groups, pack, run_lengths, run_starts, unpack
from minecake.catalogue.kinds import Block
from minecake.internal.v1 import terrain_pb2 as pb
from minecake.terrain.geometry import SECTION_BITS, cell_of, position_of, section_of

SpaceKey = tuple[str, int]
"""A key is a space's id and the number of one of its epochs."""


@dataclass(frozen=True)
class Edit:
    spaces: Sequence[SpaceKey]
    space: Ints
    """Each section has an index into `spaces`. These indexes ascend."""
    sections: Ints
    counts: Ints
    blocks: npt.NDArray[np.uint16]
    """Each is Block << 12 | cell. The first counts[0] are the first section's, and so on."""
    version: int = 0

    @classmethod
    def breaking(
        cls, spaces: Sequence[SpaceKey], space: Ints | int, positions: Ints
    ) -> tuple[Self, Ints]:
        """Build the edit that breaks these positions.

        Also return, for each of its blocks, the index of the first position that names it.
        """
        addresses = space << 48 | section_of(positions) << 12 | cell_of(positions)
        order = addresses.argsort()
        addresses = addresses[order]
        if not (is_new := run_starts(addresses)).all():
            order = np.minimum.reduceat(order, np.flatnonzero(is_new))
            addresses = addresses[is_new]
        starts = run_starts(addresses >> 12).nonzero()[0]
        firsts = addresses[starts]
        counts = run_lengths(starts, len(addresses))
        cells = (addresses & 0xFFF).astype(np.uint16)
        sections = firsts >> 12 & (1 << SECTION_BITS) - 1
        return cls(spaces, firsts >> 48, sections, counts, cells), order

    def placing(self, blocks: Bytes) -> Self:
        placed = self.blocks & 0xFFF | blocks.astype(np.uint16) << 12
        return replace(self, blocks=np.asarray(placed, np.uint16))

    def positions(self) -> Ints:
        cells = (self.blocks & 0xFFF).astype(np.int64)
        return position_of(self.sections.repeat(self.counts), cells)

    def touches(self, positions: Ints) -> Mask:
        """Say which blocks of an edit in one space are at one of these positions."""
        found = np.zeros(len(self.blocks), np.bool_)
        sections = section_of(positions)
        near = self.sections.take(self.sections.searchsorted(sections), mode="clip") == sections
        wanted = sections[near] << 12 | cell_of(positions[near])
        addresses = (self.sections << 12).repeat(self.counts) | self.blocks & 0xFFF
        index = np.minimum(addresses.searchsorted(wanted), len(addresses) - 1)
        found[index[addresses[index] == wanted]] = True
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

    def parts(self) -> Iterator[tuple[SpaceKey, slice, slice]]:
        """Yield each space where something changes, with its slices of sections and blocks."""
        ends = [0, *self.counts.cumsum().tolist()]
        for key, rows in groups(self.space, self.spaces):
            yield key, rows, slice(ends[rows.start], ends[rows.stop])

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
        blocks = np.frombuffer(message.blocks, "<u2")
        section_counts = [space.section_count for space in message.spaces]
        adds_up = counts.sum() == len(blocks) and ((counts > 0) & (counts <= 4096)).all()
        if not (adds_up and sum(section_counts) == len(sections) == len(counts)):
            raise ValueError("the columns of an edit differ in length")
        spaces = [(space.id, space.epoch) for space in message.spaces]
        space = np.arange(len(spaces)).repeat(section_counts)
        addresses = space << SECTION_BITS | sections
        if len(set(spaces)) < len(spaces) or (addresses[1:] <= addresses[:-1]).any():
            raise ValueError("the sections of an edit are out of order")
        if (sections >> SECTION_BITS).any() or blocks.max(initial=0) >> 12 >= len(Block):
            raise ValueError("an edit has a section or a block that does not exist")
        if message.version >= 2**63:
            raise ValueError("the version of an edit is too large")
        return cls(spaces, space, sections, counts, blocks, version or message.version)
