"""A plan lists the blocks that some claimants ask to break, and a claim says which they get."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from minecake.base.columns import Bytes, Ints, halves, pieces
from minecake.base.compiled import compiled
from minecake.terrain import log, sight
from minecake.terrain.boxes import Boxes, clip, sections_spanned, volume
from minecake.terrain.cells import BROKEN, set_half
from minecake.terrain.edits import Edit, change
from minecake.terrain.generator import AIR, Generators, generators_of
from minecake.terrain.geometry import cell_of, position, section_of
from minecake.terrain.sections import Sections
from minecake.terrain.sight import Guesses
from minecake.terrain.slots import Slots, address_of
from minecake.terrain.space import Space


class Claimant(NamedTuple):
    """Redis keeps a claimant's inputs and cells under its id, so that its resend finds them."""

    id: str
    inputs: bytes
    cells: bytes
    seconds: int


@dataclass(frozen=True)
class Claim:
    """A claim is what a plan takes from the terrain, as a mirror has that terrain."""

    edit: Edit
    log_entries: list[bytes | int]
    """Each space of the plan has an entry, a count of blocks for a mine, or b"" if none breaks."""
    cells: Bytes
    """Each block of the plan has the cell that it found, from its box's `first_cell` on."""
    guessed: Ints
    """These cells, by address, were taken to be untouched."""
    has_more_guesses: bool
    found_holes: bool
    claimants: Sequence[Claimant] = ()


@dataclass(frozen=True)
class Receipt:
    version: int
    """It is 0 if nothing broke."""
    claim: Claim
    encoded_edit: bytes
    """This is for the gateways."""


@dataclass(frozen=True)
class Repeat:
    """A claimant had already claimed, so nothing was done. This is its first result."""

    claimant: int
    version: int
    cells: bytes
    inputs: bytes
    encoded_edit: bytes
    """It has the blocks of the whole first claim, and is empty once the journal has dropped it."""


class Plan:
    """A plan cuts off what cannot break. Of two boxes that overlap, the earlier gets the blocks."""

    def __init__(self, spaces: Sequence[Space], boxes: Boxes, generators: Generators) -> None:
        self.spaces = spaces
        self.generators = generators
        self.boxes = boxes
        self._by_space = boxes["space"].argsort(kind="stable")
        self._block_count, self._section_count = _lay_out(boxes, self._by_space, self.generators)

    @classmethod
    def of(cls, space: Space, boxes: Boxes) -> Self:
        return cls([space], boxes, generators_of([(space.epoch, space.radius)]))

    def claim(
        self,
        sections: Sections,
        at_ms: int,
        guesses: Guesses | None = None,
        *,
        only_in_sight: bool = False,
    ) -> Claim:
        """Work out what breaks, and mark the boxes whose target is out of sight."""
        keys = [space.epoch.key for space in self.spaces]
        cells = np.empty(self._block_count, np.uint8)
        changes, taken = np.empty((2, self._block_count), np.int64)
        guesses = guesses or Guesses.none()
        count = _take(
            sections.reserve(self._section_count),
            sections.numbers(keys),
            self.generators,
            self.boxes,
            only_in_sight,
            guesses,
            cells,
            changes,
            taken,
        )
        edit = Edit.of(keys, changes[:count])
        entries = log.unversioned_entries(at_ms, self.boxes, self._by_space, cells, len(keys))
        counts = np.bincount(edit.space, edit.counts, len(keys)).tolist()
        log_entries = [
            int(broken) if broken and space.is_mine else entry
            for space, entry, broken in zip(self.spaces, entries, counts, strict=True)
        ]
        guessed = guesses.addresses[: guesses.made[0]]
        has_more = bool(guesses.made[0] > len(guessed))
        return Claim(edit, log_entries, cells, guessed, has_more, found_holes=count < len(cells))

    def shares(self, claim: Claim, claimant_count: int) -> list[bytes]:
        """Return, for each claimant, the packed cells of a plan with only its own boxes."""
        order = self._by_space[self.boxes["claimant"][self._by_space].argsort(kind="stable")]
        out = np.zeros(len(claim.cells) // 2 + claimant_count, np.uint8)
        ends = np.empty(claimant_count, np.int64)
        _pack_shares(self.boxes, order, claim.cells, out, ends)
        return pieces(out, ends)

    def cells_of(self, repeat: Repeat) -> Bytes:
        return halves(repeat.cells)[: self._block_count]


@compiled
def _lay_out(boxes: Boxes, by_space: Ints, generators: Generators) -> tuple[int, int]:
    """Return the number of blocks, and the most sections that claiming them can read."""
    blocks = sections = 0
    for index in by_space:
        box = boxes[index]
        clip(box, generators[box.space])
        box.first_cell = blocks
        if volume(box):
            blocks += volume(box)
            sections += sections_spanned(box) + (sight.sections_crossed(box) if box.eye else 0)
    return blocks, sections


@compiled
def _take(
    slots: Slots,
    numbers: Ints,
    generators: Generators,
    boxes: Boxes,
    only_in_sight: bool,
    guesses: Guesses,
    cells: Bytes,
    changes: Ints,
    taken: Ints,
) -> int:
    """Break each box in turn, so that it finds the holes of those before. Then mend the mirror."""
    count = section_start = 0
    for box in boxes:
        number = numbers[box.space]
        section = -1
        if box.eye and volume(box):
            box.is_unseen = not sight.is_in_sight(
                slots, number, generators[box.space], box, guesses
            )
        index = box.first_cell
        for y in range(box.y, box.y + box.size_y):
            for z in range(box.z, box.z + box.size_z):
                for x in range(box.x, box.x + box.size_x):
                    spot = position(x, y, z)
                    if section_of(spot) != section:
                        section = section_of(spot)
                        section_start = address_of(slots, number, spot) - cell_of(spot)
                    address = section_start + cell_of(spot)
                    is_spared = only_in_sight and box.is_unseen
                    cell = BROKEN if is_spared else sight.cell_at(slots, address, guesses)
                    cells[index] = cell
                    index += 1
                    if cell != BROKEN:
                        set_half(slots.cells, address, BROKEN)
                        changes[count] = change(box.space, spot, AIR)
                        taken[count] = address << 4 | cell
                        count += 1
    for index in range(count):
        set_half(slots.cells, taken[index] >> 4, taken[index] & 15)
    return count


@compiled
def _pack_shares(boxes: Boxes, order: Ints, cells: Bytes, out: Bytes, ends: Ints) -> None:
    at = next_box = 0
    for claimant in range(len(ends)):
        while next_box < len(order) and boxes[order[next_box]].claimant == claimant:
            box = boxes[order[next_box]]
            for index in range(box.first_cell, box.first_cell + volume(box)):
                set_half(out, at, cells[index])
                at += 1
            next_box += 1
        at += at & 1
        ends[claimant] = at // 2
