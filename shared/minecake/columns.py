"""Columns of numbers, as the hot path holds them in memory and sends them on the bus."""

import numpy as np
import numpy.typing as npt

Ints = npt.NDArray[np.int64]
Bytes = npt.NDArray[np.uint8]
Floats = npt.NDArray[np.float64]
Mask = npt.NDArray[np.bool_]


def pack(column: npt.NDArray[np.integer]) -> bytes:
    return column.astype("<i8", copy=False).tobytes()


def unpack(content: bytes) -> Ints:
    return np.frombuffer(content, "<i8")


def run_starts(column: Ints) -> Mask:
    """True at the first entry, and wherever an entry differs from the one before."""
    starts = np.ones(len(column), np.bool_)
    np.not_equal(column[1:], column[:-1], out=starts[1:])
    return starts


def run_lengths(first_indexes: Ints, total: int) -> Ints:
    lengths = np.empty_like(first_indexes)
    lengths[:-1] = first_indexes[1:]
    lengths[-1:] = total
    return lengths - first_indexes


def places_in_runs(starts: Mask) -> Ints:
    """How far each entry is from the start of its run."""
    indexes = np.arange(len(starts))
    return indexes - np.maximum.accumulate(indexes * starts)
