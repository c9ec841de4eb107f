"""Draw sections for game servers: the generated terrain, with the cells on top."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from minecake.base import protobuf
from minecake.base.columns import Bytes, Ints, IntTable, Record, pieces
from minecake.base.compiled import compiled, inlined
from minecake.base.words import ALL_MARKED, bytes_equal_to, count_bytes, first_marked, marks_as_bits
from minecake.terrain import visibility
from minecake.terrain.cells import (
    LAYER_CELLS,
    LAYERS,
    SECTION_BYTES,
    SECTION_CELLS,
    UNTOUCHED,
    get_half,
)
from minecake.terrain.generator import (
    AIR,
    COMMON,
    FLOOR,
    MASS,
    Generators,
    decoy,
    fill_untouched_layer,
    generators_of,
)
from minecake.terrain.geometry import (
    SECTION_BITS,
    position_of,
    section_coordinates,
)
from minecake.terrain.sections import Sections
from minecake.terrain.slots import Slots, layer_bit
from minecake.terrain.space import Epoch
from minecake.terrain.visibility import HIDDEN
from minecake.v1.terrain_pb2 import Chunk, Section

_SECTIONS = Chunk.SECTIONS_FIELD_NUMBER
_Y, _BLOCKS = Section.Y_FIELD_NUMBER, Section.BLOCKS_FIELD_NUMBER
_FILL, _HIDDEN = Section.FILL_FIELD_NUMBER, Section.HIDDEN_FIELD_NUMBER
_COMMON, _OTHERS = Section.COMMON_FIELD_NUMBER, Section.OTHERS_FIELD_NUMBER
_LAYER_WORDS = LAYER_CELLS // 8
_MASK_BYTES = SECTION_CELLS // 8
_WORTH_A_MASK = _MASK_BYTES // 2
_MOST_BYTES = SECTION_BYTES + 32


class Style(NamedTuple):
    player_view: bool
    compact: bool


def keys_to_draw(sections: Sections, epoch: Epoch, numbers: Ints, style: Style) -> IntTable:
    """Return a row for each section: its key, then those of any others that it depends on."""
    keys = sections.keys([epoch.key], 0, numbers)[:, None]
    return visibility.with_neighbours(keys) if style.player_view else keys


def draw(
    sections: Sections, epoch: Epoch, keys: IntTable, counts: Sequence[int], style: Style
) -> list[bytes]:
    """Encode the `sections` field of some Chunks, each of which has a count of the rows of `keys`.

    Terrain goes on past a space's border, so a chunk that a game server kept is still right when
    the border moves.
    """
    found = sections.slots_of(keys.ravel()).reshape(keys.shape)
    out = np.empty(len(keys) * _MOST_BYTES, np.uint8)
    ends = np.zeros(len(keys) + 1, np.int64)
    blocks = np.empty(SECTION_CELLS, np.uint8)
    generators = generators_of([(epoch, 0)])
    _draw(sections.reserve(0), generators, found, style, blocks, blocks.view("<i8"), out, ends[1:])
    return pieces(out, ends[np.cumsum(counts, dtype=np.int64)])


@compiled
def _draw(
    slots: Slots,
    generators: Generators,
    found: IntTable,
    style: Style,
    blocks: Bytes,
    words: Ints,
    out: Bytes,
    ends: Ints,
) -> None:
    """Draw each section in `blocks`, which `words` reads eight at a time."""
    generator = generators[0]
    at = 0
    for row in range(len(found)):
        slot = found[row, 0]
        section = slots.keys[slot] & (1 << SECTION_BITS) - 1
        _generate(generator, section, style.player_view, blocks, words)
        if style.player_view:
            visibility.uncover(slots, generator, section, found[row], blocks)
        else:
            _overlay(slots, slot, blocks)
        _, y, _ = section_coordinates(section)
        start = protobuf.open_field(out, at, _SECTIONS)
        at = after_y = protobuf.put_number_field(out, start, _Y, y << 1 ^ y >> 63)
        if style.compact:
            at = _put_compact(out, at, words, style.player_view)
        if at == after_y:
            if style.player_view:
                _add_decoys(generator, section, blocks)
            at = _put_plain(out, at, blocks)
        at = ends[row] = protobuf.close_field(out, start, at)


@inlined
def _generate(generator: Record, section: int, hides: bool, blocks: Bytes, words: Ints) -> None:
    for layer in range(LAYERS):
        corner = position_of(section, layer * LAYER_CELLS)
        y = 16 * section_coordinates(section)[1] + layer
        own = blocks[layer * LAYER_CELLS : (layer + 1) * LAYER_CELLS]
        if y > generator.surface_y:
            own[:] = AIR
        elif y == generator.min_y:
            own[:] = FLOOR
        elif hides and y < generator.surface_y:
            own[:] = HIDDEN
        else:
            fill_untouched_layer(
                generator, corner, own, words[layer * _LAYER_WORDS :][:_LAYER_WORDS]
            )


@inlined
def _overlay(slots: Slots, slot: int, blocks: Bytes) -> None:
    for layer in range(LAYERS):
        if slots.layers[slot] & layer_bit(layer):
            for index in range(layer * LAYER_CELLS, (layer + 1) * LAYER_CELLS):
                cell = get_half(slots.cells, slot << 12 | index)
                if cell != UNTOUCHED:
                    blocks[index] = cell - 1


@inlined
def _put_plain(out: Bytes, at: int, blocks: Bytes) -> int:
    at = protobuf.open_sized_field(out, at, _BLOCKS, SECTION_BYTES)
    pairs = out[at : at + SECTION_BYTES]
    for index in range(len(pairs)):
        pairs[index] = blocks[2 * index] << 4 | blocks[2 * index + 1]
    return at + SECTION_BYTES


@inlined
def _add_decoys(generator: Record, section: int, blocks: Bytes) -> None:
    for cell in range(len(blocks)):
        if blocks[cell] == HIDDEN:
            blocks[cell] = decoy(generator, position_of(section, cell))


@inlined
def _put_compact(out: Bytes, at: int, words: Ints, hides: bool) -> int:
    """Write a fill and its exceptions, or nothing if the plain form is shorter."""
    commons = 0 if hides else count_bytes(words, COMMON)
    masses = 0 if hides else count_bytes(words, MASS)
    has_mask = min(commons, masses) > _WORTH_A_MASK
    fill = HIDDEN if hides else MASS if has_mask or masses > commons else COMMON
    filled = count_bytes(words, HIDDEN) if hides else masses if fill == MASS else commons
    if not has_mask and filled < SECTION_CELLS // 2 and count_bytes(words, AIR) > filled:
        fill, filled = AIR, count_bytes(words, AIR)
    others = SECTION_CELLS - filled - (commons if has_mask else 0)
    if 2 * others + has_mask * _MASK_BYTES >= SECTION_BYTES:
        return at

    if fill == HIDDEN:
        at = protobuf.put_number_field(out, at, _HIDDEN, 1)
    else:
        at = protobuf.put_number_field(out, at, _FILL, fill)
    if has_mask:
        at = protobuf.open_sized_field(out, at, _COMMON, _MASK_BYTES)
        mask = out[at : at + _MASK_BYTES]
        for index, word in enumerate(words):
            mask[index] = marks_as_bits(bytes_equal_to(word, COMMON))
        at += _MASK_BYTES
    if others:
        at = protobuf.open_sized_field(out, at, _OTHERS, 2 * others)
        at = _put_others(out, at, words, fill, COMMON if has_mask else fill)
    return at


@inlined
def _put_others(out: Bytes, at: int, words: Ints, drawn: int, also_drawn: int) -> int:
    for index, word in enumerate(words):
        left = ALL_MARKED ^ (bytes_equal_to(word, drawn) | bytes_equal_to(word, also_drawn))
        while left:
            nth = first_marked(left)
            at = protobuf.put_fixed(out, at, (word >> 8 * nth & 15) << 12 | 8 * index + nth, 2)
            left &= left - 1
    return at
