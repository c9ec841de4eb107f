"""A player sees the true blocks that touch air, and decoys everywhere else."""

from collections.abc import Sequence

import numpy as np

from minecake.base.columns import Bytes, Ints, IntTable, Record, Shorts
from minecake.base.compiled import compiled, inlined, signed
from minecake.base.refusal import malformed
from minecake.terrain.cells import BROKEN, LAYER_CELLS, LAYERS, block_under, get_half
from minecake.terrain.edits import Edit, change
from minecake.terrain.generator import AIR, FLOOR, Generators, decoy, generators_of
from minecake.terrain.geometry import (
    SECTION_BITS,
    STEP_X,
    STEP_Y,
    STEP_Z,
    cell_of,
    height,
    position_of,
    section_of,
)
from minecake.terrain.sections import Sections
from minecake.terrain.slots import Slots, address_of, layer_bit
from minecake.terrain.space import Epoch
from minecake.v1.terrain_pb2 import VIEW_PLAYER, View

HIDDEN = FLOOR + 1
"""While a section is drawn, this stands for a block that touches no air."""

_FACES = -STEP_Y, STEP_Y, -STEP_Z, STEP_Z, -STEP_X, STEP_X
_SECTION_STEPS = np.array([0, -1, 1, -1 << 12, 1 << 12, -1 << 24, 1 << 24])
"""These lead from a section's number to itself, then to its neighbour at each of _FACES."""
_SECTION_MASK = (1 << SECTION_BITS) - 1


def is_player_view(view: View) -> bool:
    """Say whether this is the player's view. Refuse a view that a later backend added."""
    if view not in View.values():
        raise malformed("this backend does not know that view")
    return view == VIEW_PLAYER


def with_neighbours(keys: IntTable) -> IntTable:
    """Widen a column of sections' keys. Past the furthest chunk, a neighbour is in its space."""
    return np.asarray(keys & ~_SECTION_MASK | keys + _SECTION_STEPS & _SECTION_MASK)


@inlined
def uncover(slots: Slots, generator: Record, section: int, found: Ints, blocks: Bytes) -> None:
    """Show a section's holes, and what touches one. `found` has the slots of `with_neighbours`."""
    for nth in range(len(found)):
        for layer in range(LAYERS):
            if not slots.layers[found[nth]] & layer_bit(layer):
                continue
            for index in _cells_facing(nth, layer):
                cell = get_half(slots.cells, found[nth] << 12 | index)
                if cell == BROKEN:
                    hole = position_of(section + _SECTION_STEPS[nth], index)
                    _show_around(slots, generator, section, found[0], hole, blocks)
                if cell and nth == 0 and (cell == BROKEN or blocks[index] != HIDDEN):
                    blocks[index] = cell - 1


@inlined
def _cells_facing(nth: int, layer: int) -> range:
    """Return the cells of a layer that are in a section, or touch it from its nth neighbour."""
    first, past = layer * LAYER_CELLS, (layer + 1) * LAYER_CELLS
    if nth == 0:
        return range(first, past, 1)
    axis, is_after = divmod(nth - 1, 2)
    edge = 0 if is_after else 15
    if axis == 0:
        return range(first, past if layer == edge else first, 1)
    if axis == 1:
        return range(first + 16 * edge, first + 16 * edge + 16, 1)
    return range(first + edge, past, 16)


def keys_around(sections: Sections, edit: Edit) -> Ints:
    """Return the keys of the sections that have a block of an edit, or one beside it."""
    wanted = np.zeros((len(edit.sections), len(_SECTION_STEPS)), np.int64)
    _mark_faces(edit.counts, edit.blocks, wanted)
    keys = sections.keys(edit.spaces, edit.space, edit.sections)
    return np.unique(with_neighbours(keys[:, None])[wanted > 0])


def visible_changes(sections: Sections, epochs: Sequence[Epoch], edit: Edit) -> Edit:
    """Add what an edit uncovers, and hide what regrows out of sight with decoys.

    The sections of `keys_around` must be loaded. They may be from after later edits: those put
    right whatever this shows too early.
    """
    changes = np.empty(len(edit.blocks) * (1 + len(_FACES)), np.int64)
    count = _visible_changes(
        sections.reserve(0),
        sections.numbers(edit.spaces),
        generators_of((epoch, 0) for epoch in epochs),
        edit.space.repeat(edit.counts),
        edit.positions(),
        edit.blocks,
        changes,
    )
    return Edit.of(edit.spaces, changes[:count], edit.version)


@inlined
def _show_around(
    slots: Slots, generator: Record, section: int, slot: int, hole: int, blocks: Bytes
) -> None:
    for face in _FACES:
        spot = hole + face
        if section_of(spot) == section and blocks[cell_of(spot)] == HIDDEN:
            cell = get_half(slots.cells, slot << 12 | cell_of(spot))
            blocks[cell_of(spot)] = block_under(cell, generator, spot)


@compiled
def _mark_faces(counts: Ints, blocks: Shorts, wanted: IntTable) -> None:
    first = 0
    for row in range(len(counts)):
        wanted[row, 0] = 1
        for block in blocks[first : first + counts[row]]:
            for axis in range(3):
                along = signed(block) >> 8 - 4 * axis & 15
                wanted[row, 1 + 2 * axis] |= along == 0
                wanted[row, 2 + 2 * axis] |= along == 15
        first += counts[row]


@compiled
def _visible_changes(
    slots: Slots,
    numbers: Ints,
    generators: Generators,
    spaces: Ints,
    positions: Ints,
    blocks: Shorts,
    changes: Ints,
) -> int:
    count = 0
    for index in range(len(positions)):
        space = spaces[index]
        generator = generators[space]
        block = signed(blocks[index]) >> 12
        is_seen = block == AIR
        for face in _FACES:
            spot = positions[index] + face
            cell = get_half(slots.cells, address_of(slots, numbers[space], spot))
            if cell == BROKEN or height(spot) > generator.surface_y:
                is_seen = True
            elif block == AIR and height(spot) > generator.min_y:
                changes[count] = change(space, spot, block_under(cell, generator, spot))
                count += 1
        shown = block if is_seen else decoy(generator, positions[index])
        changes[count] = change(space, positions[index], shown)
        count += 1
    return count
