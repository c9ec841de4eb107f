"""Compiled loops read and write a mirror's sections here. Each section has a slot.

A section can be written before it is loaded. Loading then fills in only the cells that nothing was
written to, so following the journal never has to wait for Redis.

In Redis, a section is its version, a mask of the layers that hold anything but 0, and those layers'
cells from the bottom up. claim.lua reads that too.
"""

from typing import NamedTuple

from minecake.base import lookup, protobuf
from minecake.base.columns import Bytes, Ints, IntTable, Mask, Shorts
from minecake.base.compiled import compiled, inlined, signed
from minecake.base.protobuf import Pieces
from minecake.terrain.cells import (
    HIGHEST_CELL,
    LAYER_BYTES,
    LAYERS,
    SECTION_BYTES,
    UNTOUCHED,
    get_half,
    set_half,
)
from minecake.terrain.geometry import SECTION_BITS, cell_of, section_of

FREE = -1
HEADER_BYTES = 10


class Slots(NamedTuple):
    by_key: IntTable
    """A key is a space's number in this process, followed by a section's number."""
    keys: Ints
    versions: Ints
    loaded: Mask
    layers: Ints
    """Each slot has a mask of its touched layers, from the highest of 16 bits for the lowest."""
    cells: Bytes
    free: Ints
    """The first entry counts the free slots, which follow it."""


@inlined
def slot_of(slots: Slots, key: int) -> int:
    """Return a section's slot, or give it a free one. Sections.reserve makes sure of one."""
    slot = lookup.find(slots.by_key, key)
    if slot == lookup.ABSENT:
        if not slots.free[0]:
            raise MemoryError("a mirror has no free slot")
        slot = slots.free[slots.free[0]]
        slots.free[0] -= 1
        slots.keys[slot] = key
        lookup.put(slots.by_key, key, slot)
    return slot


@inlined
def address_of(slots: Slots, space_number: int, spot: int) -> int:
    """Return the index of a position's cell in `slots.cells`."""
    return slot_of(slots, space_number << SECTION_BITS | section_of(spot)) << 12 | cell_of(spot)


@inlined
def layer_bit(layer: int) -> int:
    return 0x8000 >> layer


@compiled
def find_slots(slots: Slots, keys: Ints, found: Ints) -> None:
    for index in range(len(keys)):
        found[index] = slot_of(slots, keys[index])


@compiled
def read_cells(slots: Slots, space_number: int, positions: Ints, found: Bytes) -> None:
    for index in range(len(positions)):
        found[index] = get_half(slots.cells, address_of(slots, space_number, positions[index]))


@compiled
def list_by_section(slots: Slots, sorted_addresses: Ints, keys: Ints, cells: Shorts) -> int:
    count = 0
    for index, address in enumerate(sorted_addresses):
        if not count or keys[count - 1] != slots.keys[address >> 12]:
            keys[count] = slots.keys[address >> 12]
            count += 1
        cells[2 * index] = count - 1
        cells[2 * index + 1] = address & 0xFFF
    return count


@compiled
def write_edit(slots: Slots, keys: Ints, counts: Ints, blocks: Shorts, version: int) -> None:
    first = 0
    for row in range(len(keys)):
        slot = slot_of(slots, keys[row])
        slots.versions[slot] = version
        for index in range(first, first + counts[row]):
            cell = signed(blocks[index]) & 0xFFF
            set_half(slots.cells, slot << 12 | cell, (signed(blocks[index]) >> 12) + 1)
            slots.layers[slot] |= layer_bit(cell >> 8)
        first += counts[row]


@compiled
def load(slots: Slots, keys: Ints, stored: Pieces) -> bool:
    """Fill in sections from Redis, where an untouched one is empty. Say whether all were sound."""
    for index in range(len(keys)):
        slot = slot_of(slots, keys[index])
        content = stored.content[stored.edges[index] : stored.edges[index + 1]]
        if len(content) and not _is_sound(content):
            return False
        if len(content):
            _load_one(slots, slot, content)
        slots.loaded[slot] = True
    return True


@compiled
def encode(slots: Slots, keys: Ints, out: Bytes, ends: Ints) -> None:
    at = 0
    for index in range(len(keys)):
        slot = slot_of(slots, keys[index])
        at = protobuf.put_fixed(out, at, slots.versions[slot], 8)
        out[at] = slots.layers[slot] >> 8
        out[at + 1] = slots.layers[slot] & 0xFF
        at += 2
        for layer in range(LAYERS):
            if slots.layers[slot] & layer_bit(layer):
                cells = slots.cells[_layer_start(slot, layer) :][:LAYER_BYTES]
                target = out[at : at + LAYER_BYTES]
                for place in range(len(target)):
                    target[place] = cells[place]
                at += LAYER_BYTES
        ends[index] = at


@compiled
def release(slots: Slots, dropped: Mask) -> None:
    """Blank some slots and free them. The caller then builds `by_key` again."""
    for slot in range(len(dropped)):
        if dropped[slot] and slots.keys[slot] != FREE:
            for layer in range(LAYERS):
                if slots.layers[slot] & layer_bit(layer):
                    cells = slots.cells[_layer_start(slot, layer) :][:LAYER_BYTES]
                    for place in range(len(cells)):
                        cells[place] = UNTOUCHED
            slots.keys[slot] = FREE
            slots.versions[slot] = slots.layers[slot] = 0
            slots.loaded[slot] = False
            slots.free[0] += 1
            slots.free[slots.free[0]] = slot


@inlined
def _layer_start(slot: int, layer: int) -> int:
    return slot * SECTION_BYTES + layer * LAYER_BYTES


@inlined
def _stored_layers(content: Bytes) -> int:
    return signed(content[8]) << 8 | signed(content[9])


@inlined
def _is_sound(content: Bytes) -> bool:
    if len(content) < HEADER_BYTES:
        return False
    size = HEADER_BYTES
    for layer in range(LAYERS):
        size += LAYER_BYTES if _stored_layers(content) & layer_bit(layer) else 0
    faults = 0
    for pair in content[HEADER_BYTES:]:
        faults |= (pair >> 4 > HIGHEST_CELL) | (pair & 15 > HIGHEST_CELL)
    return size == len(content) and not faults


@inlined
def _load_one(slots: Slots, slot: int, content: Bytes) -> None:
    version = 0
    for place in range(8):
        version |= signed(content[place]) << 8 * place
    slots.versions[slot] = max(slots.versions[slot], version)
    at = HEADER_BYTES
    for layer in range(LAYERS):
        if _stored_layers(content) & layer_bit(layer):
            cells = slots.cells[_layer_start(slot, layer) :][:LAYER_BYTES]
            saved = content[at : at + LAYER_BYTES]
            for place in range(len(cells)):
                written = (0xF0 if cells[place] & 0xF0 else 0) | (15 if cells[place] & 15 else 0)
                cells[place] |= saved[place] & ~written
            at += LAYER_BYTES
    slots.layers[slot] |= _stored_layers(content)
