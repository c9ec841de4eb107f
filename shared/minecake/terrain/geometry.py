"""A position, a section and a chunk are each one number. These functions also take columns."""

from typing import TypeVar

import numpy as np

from minecake.base.columns import Ints
from minecake.base.compiled import inlined
from minecake.base.refusal import malformed

N = TypeVar("N", int, Ints)

_CHUNK_BIAS = 2048
MAX_CHUNK = _CHUNK_BIAS - 1
SECTION_BITS = 36
STEP_X, STEP_Y, STEP_Z = 1 << 32, 1, 1 << 16
"""Adding one of these to a position moves it by a block."""


@inlined
def position(x: N, y: N, z: N) -> N:
    """Pack coordinates into one number: 16 bits each of x, z and y, offset to be positive."""
    return (x + 0x8000) << 32 | (z + 0x8000) << 16 | (y + 0x8000)


@inlined
def coordinates(spot: N) -> tuple[N, N, N]:
    return (spot >> 32) - 0x8000, height(spot), (spot >> 16 & 0xFFFF) - 0x8000


@inlined
def height(spot: N) -> N:
    return (spot & 0xFFFF) - 0x8000


@inlined
def section_of(spot: N) -> N:
    """Return a position's section number: its chunk's key, then 12 bits for its height."""
    return spot >> 12 & 0xFFF000000 | spot >> 8 & 0xFFF000 | spot >> 4 & 0xFFF


@inlined
def cell_of(spot: N) -> N:
    """Return where a block is in its section: y << 8 | z << 4 | x."""
    return spot << 8 & 0xF00 | spot >> 12 & 0xF0 | spot >> 32 & 0xF


@inlined
def position_of(section: N, cell: N) -> N:
    x, y, z = section_coordinates(section)
    return position(x << 4 | cell & 15, y << 4 | cell >> 8, z << 4 | cell >> 4 & 15)


@inlined
def section_coordinates(section: N) -> tuple[N, N, N]:
    return (
        (section >> 24 & 0xFFF) - _CHUNK_BIAS,
        (section & 0xFFF) - _CHUNK_BIAS,
        (section >> 12 & 0xFFF) - _CHUNK_BIAS,
    )


@inlined
def chunk_of(section: N) -> N:
    return section >> 12


def chunk_key(chunk_x: int, chunk_z: int) -> int:
    return (chunk_x + _CHUNK_BIAS) << 12 | (chunk_z + _CHUNK_BIAS)


def section_number(chunk: N, section_y: N) -> N:
    return chunk << 12 | (section_y + _CHUNK_BIAS)


def column_sections(chunk_x: int, chunk_z: int, min_y: int, max_y: int) -> Ints:
    """Return a chunk's section numbers, from the bottom up."""
    heights = np.arange(min_y >> 4, (max_y >> 4) + 1)
    return section_number(np.array([chunk_key(chunk_x, chunk_z)]), heights)


def check_chunk(chunk_x: int, chunk_z: int) -> tuple[int, int]:
    if max(abs(chunk_x), abs(chunk_z)) > MAX_CHUNK:
        raise malformed(f"chunk coordinates run from -{MAX_CHUNK} to {MAX_CHUNK}")
    return chunk_x, chunk_z
