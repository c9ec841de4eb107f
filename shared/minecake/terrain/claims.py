"""What a batch asks to break, and what it got."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from minecake.columns import Bytes, Ints
from minecake.terrain import log
from minecake.terrain.cells import BROKEN, Fields
from minecake.terrain.changes import Changes
from minecake.terrain.generator import generator_for
from minecake.terrain.geometry import PACKED_BOX_BYTES, Boxes
from minecake.terrain.space import Space


@dataclass(frozen=True)
class Receipt:
    """The claim script's answer."""

    versions: list[int]
    """For each space of the plan; 0 where nothing was asked."""
    cells_before: bytes
    first_inputs: bytes | None
    """Set when this id had already claimed: the rest then belongs to that first plan."""


@dataclass(frozen=True)
class Broken:
    """The blocks that a claim really got, grouped by space and section."""

    box: Ints
    space: Ints
    positions: Ints
    blocks: Bytes


class Plan:
    """Boxes to break, each in one of a few spaces. What cannot break is cut off."""

    def __init__(self, spaces: Sequence[Space], boxes: Boxes, space_of_box: Ints) -> None:
        self.spaces = spaces
        self.generator = generator_for(*(space.epoch for space in spaces))
        bounds = np.array([space.breakable() for space in spaces], np.int64).reshape(-1, 6)
        boxes = boxes.clipped(bounds[space_of_box, :3], bounds[space_of_box, 3:])
        kept = np.flatnonzero(boxes.volumes())
        kept = kept[space_of_box[kept].argsort(kind="stable")]
        self._boxes, self._space_of_box = boxes[kept], space_of_box[kept]
        positions, box = self._boxes.blocks()
        self._fields = Fields(positions, self._space_of_box[box])
        self._box = kept[box[self._fields.order]]

    def script_arguments(self, at_ms: int) -> list[str | bytes | int]:
        arguments: list[str | bytes | int] = [*self._fields.script_arguments()]
        packed = self._boxes.packed()
        sections = self._fields.sections_per_group(len(self.spaces))
        for space, count, (start, end) in zip(
            self.spaces, sections, self._spans(self._space_of_box), strict=True
        ):
            boxes = packed[start * PACKED_BOX_BYTES : end * PACKED_BOX_BYTES]
            arguments += [space.id, space.epoch.number, count, log.entry_middle(at_ms, boxes)]
        return arguments

    def broken(self, receipt: Receipt) -> Broken:
        cells = self._fields.cells_before(receipt.cells_before)
        got = np.flatnonzero(cells != BROKEN)
        space, positions = self._fields.groups[got], self._fields.positions[got]
        blocks = log.blocks_in(self.generator, space, positions, cells[got])
        return Broken(self._box[got], space, positions, blocks)

    def changes(self, receipt: Receipt, broken: Broken) -> Iterator[Changes]:
        for space, version, (start, end) in zip(
            self.spaces, receipt.versions, self._spans(broken.space), strict=True
        ):
            if version:
                air = np.zeros(end - start, np.uint8)
                yield Changes(space.epoch, version, broken.positions[start:end], air)

    def _spans(self, sorted_spaces: Ints) -> Iterator[tuple[int, int]]:
        edges = sorted_spaces.searchsorted(np.arange(len(self.spaces) + 1)).tolist()
        return itertools.pairwise(edges)
