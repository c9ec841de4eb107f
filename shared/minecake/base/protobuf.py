"""Compiled loops write the stream's protobuf frames themselves, straight from columns.

The library takes microseconds for each field, and a tick has thousands. Each function here writes
at `at` in `out`, and returns where the next value goes.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from minecake.base.columns import Bytes, Ints, unpack
from minecake.base.compiled import inlined

_NUMBER, _SIZED = 0, 2
_OPENING_BYTES = 2


class Pieces(NamedTuple):
    """These are byte strings, such as fields that the library encoded, for a loop to copy."""

    content: Bytes
    edges: Ints

    @classmethod
    def of(cls, pieces: Sequence[bytes]) -> Self:
        edges = [0, *itertools.accumulate(map(len, pieces))]
        return cls(unpack(b"".join(pieces), np.uint8), np.array(edges, np.int64))


@inlined
def put_piece(out: Bytes, at: int, pieces: Pieces, index: int) -> int:
    piece = pieces.content[pieces.edges[index] : pieces.edges[index + 1]]
    room = out[at:]
    for place, byte in enumerate(piece):
        room[place] = byte
    return at + len(piece)


@inlined
def put_varint(out: Bytes, at: int, value: int) -> int:
    while value >> 7:
        out[at] = value & 0x7F | 0x80
        value = value >> 7 & (1 << 57) - 1
        at += 1
    out[at] = value
    return at + 1


@inlined
def put_signed(out: Bytes, at: int, value: int) -> int:
    return put_varint(out, at, value << 1 ^ value >> 63)


@inlined
def put_fixed(out: Bytes, at: int, value: int, size: int) -> int:
    for place in range(size):
        out[at + place] = value >> 8 * place & 0xFF
    return at + size


@inlined
def put_number_field(out: Bytes, at: int, field: int, value: int) -> int:
    out[at] = field << 3 | _NUMBER
    return put_varint(out, at + 1, value)


@inlined
def open_sized_field(out: Bytes, at: int, field: int, length: int) -> int:
    """Begin a field whose length is known. It needs no closing."""
    out[at] = field << 3 | _SIZED
    return put_varint(out, at + 1, length)


@inlined
def open_field(out: Bytes, at: int, field: int) -> int:
    """Begin a message, a text or a packed list. Its number must be under 16."""
    out[at] = field << 3 | _SIZED
    return at + _OPENING_BYTES


@inlined
def close_field(out: Bytes, start: int, at: int) -> int:
    """Write the length of the field whose content began at `start`, making room if it is long."""
    length = at - start
    shift = 0
    while length >> 7 * (shift + 1):
        shift += 1
    if shift:
        moved = out[start : at + shift]
        for place in range(length - 1, -1, -1):
            moved[np.uint64(place + shift)] = moved[np.uint64(place)]
    put_varint(out, start - 1, length)
    return at + shift
