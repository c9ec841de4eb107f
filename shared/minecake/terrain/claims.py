"""What batches ask to break, and what they got."""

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
    """0 if nothing broke."""
    cells_before: bytes


@dataclass(frozen=True)
class Repeat:
    """One of the claimants had already claimed, so nothing was. This is what it got then."""

    receipt: Receipt
    inputs: bytes
    edit: Edit | None
    """With all that was claimed together with it; None once the journal has dropped it."""


@dataclass(frozen=True)
class Claim:
    """What a plan takes from the terrain as it was read."""

    edit: Edit
    log_entries: list[bytes | int]
    """For each space of the plan: empty where nothing breaks, and for a mine a count of blocks."""
    cells_before: bytes
    shares: list[bytes]
    """For each claimant, the cells that a plan of its own boxes alone would have."""


@dataclass(frozen=True)
class Broken:
    """The blocks that a claim really got."""

    box: Ints
    space: Ints
    positions: Ints
    blocks: Bytes


class Plan:
    """Boxes to break, each in one of a few spaces. What cannot break is cut off.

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
        self._boxes, self._space_of_box = boxes[kept], space_of_box[kept]
        self._positions, box = self._boxes.blocks()
        self._box, self._space = kept[box], self._space_of_box[box]
        keys = [space.epoch.key for space in spaces]
        self.wish, self._firsts = Edit.breaking(keys, self._space, self._positions)

    def claim(self, found: Bytes, at_ms: int) -> Claim:
        """`found` has the cell under each block of the wish."""
        cells = np.full(len(self._positions), BROKEN, np.uint8)
        cells[self._firsts] = found
        edit, packed, count = (
            self.wish.only(found != BROKEN),
            self._boxes.packed(),
            len(self.spaces),
        )
        entries: list[bytes | int] = []
        for space, broken, boxes, blocks in zip(
            self.spaces,
            np.bincount(edit.space, edit.counts, minlength=count).tolist(),
            spans(self._space_of_box, count),
            spans(self._space, count),
            strict=True,
        ):
            if not broken or space.is_mine:
                entries.append(int(broken) or b"")
            else:
                own = packed[boxes.start * PACKED_BOX_BYTES : boxes.stop * PACKED_BOX_BYTES]
                entries.append(log.unversioned_entry(at_ms, own, cells[blocks]))
        whole = pack_halves(cells)
        if len(self._shares) < 2:
            return Claim(edit, entries, whole, [whole])
        each = (cells[(self._box >= own.start) & (self._box < own.stop)] for own in self._shares)
        return Claim(edit, entries, whole, list(map(pack_halves, each)))

    def result(self, receipt: Receipt) -> tuple[Broken, Edit]:
        cells = halves(receipt.cells_before)[: len(self._positions)]
        is_got = cells != BROKEN
        got = slice(None) if is_got.all() else is_got.nonzero()[0]
        space, positions = self._space[got], self._positions[got]
        blocks = blocks_under(cells[got], self.generator.untouched(space, positions))
        edit = replace(self.wish.only(is_got[self._firsts]), version=receipt.version)
        return Broken(self._box[got], space, positions, blocks), edit
