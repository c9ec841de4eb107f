"""Find, for many chunks at once, the connections that have loaded each.

Each connection has a seat, and a row of seats is a mask. A lookup gives the mask for a feed, a row
and a chunk, so sending an edit costs the same however many game servers are far from it.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, Self

import numpy as np

from minecake.base import lookup
from minecake.base.columns import Bytes, Ints, IntTable, pieces
from minecake.base.compiled import compiled, inlined
from minecake_gateway.frame_writer import FrameWriter

SEATS_A_ROW = 62
NO_FEED = 0
_CHUNK_BITS, _ROW_BITS = 24, 4
_NOTHING = np.zeros(0, np.int64)


class Frames(NamedTuple):
    """A loop writes frames here, and notes the seat that each is for."""

    out: Bytes
    ends: Ints
    seats: Ints

    @classmethod
    def with_room(cls, masks: Ints, frames_a_seat: int, bytes_a_seat: int) -> Self:
        seats = int(np.bitwise_or.reduce(masks)).bit_count()
        ends, seat_of_frame = np.empty((2, seats * frames_a_seat), np.int64)
        return cls(np.empty(seats * bytes_a_seat, np.uint8), ends, seat_of_frame)


@inlined
def anyone_of(masks: Ints) -> int:
    seats = 0
    for mask in masks:
        seats |= mask
    return seats


class Audience:
    def __init__(self) -> None:
        self._seats: dict[FrameWriter, int] = {}
        self._writers: dict[int, FrameWriter] = {}
        self._room = 0
        self._lookup = lookup.lookup_of(_NOTHING, _NOTHING, 0)

    @property
    def rows(self) -> range:
        return range(max(self._writers, default=-1) // SEATS_A_ROW + 1)

    def seat(self, writer: FrameWriter) -> None:
        seat = next(seat for seat in range(len(self._writers) + 1) if seat not in self._writers)
        self._seats[writer] = seat
        self._writers[seat] = writer

    def unseat(self, writer: FrameWriter) -> None:
        """Free a connection's seat, once it has unloaded all its chunks."""
        if writer in self._seats:
            del self._writers[self._seats.pop(writer)]

    def mark(
        self, writer: FrameWriter, feed: int, chunks: Collection[int], *, loaded: bool
    ) -> None:
        if self._room < len(chunks):
            keys, masks = self._lookup[self._lookup[:, 1] > 0].T.copy()
            self._room = len(keys) + 2 * len(chunks)
            self._lookup = lookup.lookup_of(keys, masks, len(keys) + self._room)
        row, seat = divmod(self._seats[writer], SEATS_A_ROW)
        keys = _keys(feed, row, np.fromiter(chunks, np.int64, len(chunks)))
        self._room -= _mark(self._lookup, keys, 1 << seat, loaded)

    def masks(self, row: int, feeds: Ints, chunks: Ints) -> Ints:
        """Say which seats of a row have loaded each chunk, in the feed that comes with it."""
        return np.maximum(lookup.values_of(self._lookup, _keys(feeds, row, chunks)), 0)

    def mask_of(self, row: int, writers: Iterable[FrameWriter]) -> int:
        places = (divmod(self._seats[w], SEATS_A_ROW) for w in writers if w in self._seats)
        return sum(1 << seat for own_row, seat in places if own_row == row)

    def addressed(
        self, row: int, frames: Frames, count: int
    ) -> Iterator[tuple[FrameWriter, bytes]]:
        seats = (frames.seats[:count] + row * SEATS_A_ROW).tolist()
        contents = pieces(frames.out, frames.ends[:count])
        return zip(map(self._writers.__getitem__, seats), contents, strict=True)


def _keys(feeds: Ints | int, row: int, chunks: Ints) -> Ints:
    return (feeds << _ROW_BITS | row) << _CHUNK_BITS | chunks


@compiled
def _mark(masks: IntTable, keys: Ints, seat: int, loaded: bool) -> int:
    """Set or clear a seat's bit, and return how many keys are new."""
    new = 0
    for key in keys:
        mask = lookup.find(masks, key)
        if mask == lookup.ABSENT:
            new += 1
            mask = 0
        lookup.put(masks, key, mask | seat if loaded else mask & ~seat)
    return new
