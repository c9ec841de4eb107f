"""The hot path holds numbers in columns, both in memory and on the bus."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np
import numpy.typing as npt

T = TypeVar("T")

Ints = npt.NDArray[np.int64]
Bytes = npt.NDArray[np.uint8]
Floats = npt.NDArray[np.float64]
Mask = npt.NDArray[np.bool_]


def pack(column: npt.NDArray[np.integer]) -> bytes:
    return column.astype("<i8", copy=False).tobytes()


def unpack(content: bytes) -> Ints:
    return np.frombuffer(content, "<i8")


def halves(content: bytes) -> Bytes:
    """Split each byte into two values of 4 bits, the high one first."""
    whole = np.frombuffer(content, np.uint8).astype("<u2")
    return np.asarray(whole >> 4 | (whole & 15) << 8, "<u2").view(np.uint8)


def pack_halves(values: Bytes) -> bytes:
    """Pack values of 4 bits two to a byte. An odd count gets a last value of 0."""
    pairs = np.frombuffer(values.tobytes() + b"\0" * (values.size % 2), "<u2")
    return np.asarray(pairs << 4 | pairs >> 8, np.uint8).tobytes()


def run_starts(column: Ints) -> Mask:
    """Mark the first entry, and each entry that differs from the one before it."""
    starts = np.empty(len(column), np.bool_)
    starts[:1] = True
    np.not_equal(column[1:], column[:-1], out=starts[1:])
    return starts


def run_lengths(first_indexes: Ints, total: int) -> Ints:
    lengths = np.empty_like(first_indexes)
    lengths[:-1] = first_indexes[1:]
    lengths[-1:] = total
    return lengths - first_indexes


def between(edges: Sequence[int]) -> list[slice]:
    """Return a slice from each edge to the next."""
    return list(itertools.starmap(slice, itertools.pairwise(edges)))


def spans(ascending: Ints, count: int) -> list[slice]:
    """Return the slice in which the column is 0, then 1, and so on below `count`."""
    return between(ascending.searchsorted(np.arange(count + 1)).tolist())


def groups(ascending: Ints, labels: Sequence[T]) -> Iterator[tuple[T, slice]]:
    """Yield each label that occurs in a column of indexes into `labels`, with its rows."""
    each = zip(labels, spans(ascending, len(labels)), strict=True)
    return ((label, rows) for label, rows in each if rows.stop > rows.start)


def places_in_runs(starts: Mask) -> Ints:
    """Return how far each entry is from the start of its run."""
    indexes = np.arange(len(starts))
    return indexes - np.maximum.accumulate(np.where(starts, indexes, 0))
