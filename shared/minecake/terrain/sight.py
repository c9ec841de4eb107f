"""Read cells that may not be loaded yet, and tell whether rock hides a block from an eye."""

from typing import NamedTuple, Self

import numpy as np

from minecake.base.columns import Ints, Mask, Record
from minecake.base.compiled import inlined
from minecake.terrain.cells import BROKEN, UNTOUCHED, get_half
from minecake.terrain.geometry import coordinates, height, position, section_of
from minecake.terrain.slots import Slots, address_of

MAX_GUESSES = 4096
LONGEST_SIGHT = 15
"""A block that is further than this along an axis is taken to be visible."""


class Guesses(NamedTuple):
    """These cells were taken to be untouched, in sections that are not loaded. Redis checks."""

    addresses: Ints
    made: Ints
    """Its one entry counts them all, though only MAX_GUESSES are listed."""
    reached: Mask
    """This is room for `is_in_sight` to work in."""

    @classmethod
    def none(cls) -> Self:
        reached = np.empty((LONGEST_SIGHT + 1) ** 3, np.bool_)
        return cls(np.empty(MAX_GUESSES, np.int64), np.zeros(1, np.int64), reached)


@inlined
def cell_at(slots: Slots, address: int, guesses: Guesses) -> int:
    cell = get_half(slots.cells, address)
    if cell == UNTOUCHED and not slots.loaded[address >> 12]:
        if guesses.made[0] < MAX_GUESSES:
            guesses.addresses[guesses.made[0]] = address
        guesses.made[0] += 1
    return cell


@inlined
def sections_crossed(box: Record) -> int:
    """Return the most sections that `is_in_sight` reads, besides the target's."""
    apart = section_of(box.eye) ^ section_of(box.target)
    return (1 << int(apart >> 24 > 0) + int(apart >> 12 & 0xFFF > 0) + int(apart & 0xFFF > 0)) - 1


@inlined
def is_in_sight(
    slots: Slots, space_number: int, generator: Record, box: Record, guesses: Guesses
) -> bool:
    """Tell whether air leads from a box's eye to its target, in steps that never turn back.

    Every straight line makes such steps, so a block that a player can see is never called hidden.
    """
    eye_x, eye_y, eye_z = coordinates(box.eye)
    to_x, to_y, to_z = coordinates(box.target)
    size_x, size_y, size_z = abs(to_x - eye_x) + 1, abs(to_y - eye_y) + 1, abs(to_z - eye_z) + 1
    if max(size_x, size_y, size_z) > LONGEST_SIGHT + 1:
        return True
    reached = guesses.reached
    index = 0
    for dy in range(size_y):
        for dz in range(size_z):
            for dx in range(size_x):
                is_reached = (
                    index == 0
                    or (dx > 0 and reached[index - 1])
                    or (dz > 0 and reached[index - size_x])
                    or (dy > 0 and reached[index - size_x * size_z])
                )
                spot = position(
                    _towards(eye_x, to_x, dx), _towards(eye_y, to_y, dy), _towards(eye_z, to_z, dz)
                )
                if is_reached and spot != box.target and height(spot) <= generator.surface_y:
                    address = address_of(slots, space_number, spot)
                    is_reached = cell_at(slots, address, guesses) == BROKEN
                reached[index] = is_reached
                index += 1
    return bool(reached[index - 1])


@inlined
def _towards(start: int, end: int, steps: int) -> int:
    return start + steps if end > start else start - steps
