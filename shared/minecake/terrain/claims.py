"""A batch plans the blocks that it asks to break, and a claim says which ones it got."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from minecake.base.columns import Bytes, Ints, halves, pack_halves, spans
from minecake.terrain import log
from minecake.terrain.cells import BROKEN, blocks_under
from minecake.terrain.edits import Edit
from minecake.terrain.generator import generator_for
from minecake.terrain.geometry import PACKED_BOX_BYTES, Boxes
from minecake.terrain.space import Space


@dataclass(frozen=True)
class Receipt:
    version: int
    """It is 0 if nothing broke."""
    cells_before: bytes


@dataclass(frozen=True)
class Repeat:
    """A claimant had already claimed, so nothing was done. This is its first result."""

    receipt: Receipt
    inputs: bytes
    edit: Edit | None
    """It has the blocks of the whole first claim, and is None once the journal has dropped it."""


@dataclass(frozen=True)
class Claim:
    """A claim is what a plan takes from the terrain, as that terrain was read."""

    edit: Edit
    log_entries: list[bytes | int]
    """Each space of the plan has an entry, a count of blocks for a mine, or b"" if none breaks."""
    cells_before: bytes
    shares: list[bytes]
    """Each claimant has the cells that a plan of only its own boxes would have."""


@dataclass(frozen=True)
class Broken:
    """Each column has a row for each block that a claim really broke."""

    box: Ints
    space: Ints
    positions: Ints
    blocks: Bytes


class Plan:
    """A plan lists boxes to break in a few spaces, and cuts off what cannot break.

    Of two boxes with a block in common, the earlier gets it. If they are from several claimants,
    `shares` says whose each is.
    """

    def __init__(
        self,
        spaces: Sequence[Space],
        boxes: Boxes,
        space_of_box: Ints,
        shares: Sequence[slice] = (),
    ) -> None:
        self._shares = shares
        self.spaces = spaces
        self.generator = generator_for(*(space.epoch for space in spaces))
        bounds = np.array([space.breakable() for space in spaces], np.int64).reshape(-1, 6)
        bounds = bounds.take(space_of_box, axis=0)
        boxes = boxes.clipped(bounds[:, :3], bounds[:, 3:])
        kept = boxes.volumes().nonzero()[0]
        kept = kept[space_of_box[kept].argsort(kind="stable")]
        self._boxes = boxes[kept]
        self._space_of_box = space_of_box[kept]
        self._positions, box = self._boxes.blocks()
        self._box = kept[box]
        self._space = self._space_of_box[box]
        keys = [space.epoch.key for space in spaces]
        self.requested, self._firsts = Edit.breaking(keys, self._space, self._positions)

    def claim(self, found: Bytes, at_ms: int) -> Claim:
        """Build the claim. `found` has the current cell under each requested block."""
        cells = np.full(len(self._positions), BROKEN, np.uint8)
        cells[self._firsts] = found
        edit = self.requested.only(found != BROKEN)
        packed = self._boxes.packed()
        count = len(self.spaces)
        entries: list[bytes | int] = []
        for space, broken, boxes, blocks in zip(
            self.spaces,
            np.bincount(edit.space, edit.counts, minlength=count).tolist(),
            spans(self._space_of_box, count),
            spans(self._space, count),
            strict=True,
        ):
            if not broken:
                entries.append(b"")
            elif space.is_mine:
                entries.append(int(broken))
            else:
                own = packed[boxes.start * PACKED_BOX_BYTES : boxes.stop * PACKED_BOX_BYTES]
                entries.append(log.unversioned_entry(at_ms, own, cells[blocks]))
        all_cells = pack_halves(cells)
        if len(self._shares) < 2:
            return Claim(edit, entries, all_cells, [all_cells])
        by_claimant = (
            cells[(self._box >= own.start) & (self._box < own.stop)] for own in self._shares
        )
        return Claim(edit, entries, all_cells, list(map(pack_halves, by_claimant)))

    def result(self, receipt: Receipt) -> tuple[Broken, Edit]:
        cells = halves(receipt.cells_before)[: len(self._positions)]
        is_claimed = cells != BROKEN
        claimed = slice(None) if is_claimed.all() else is_claimed.nonzero()[0]
        space = self._space[claimed]
        positions = self._positions[claimed]
        blocks = blocks_under(cells[claimed], self.generator.untouched(space, positions))
        edit = replace(self.requested.only(is_claimed[self._firsts]), version=receipt.version)
        return Broken(self._box[claimed], space, positions, blocks), edit
