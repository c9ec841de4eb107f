"""The hot path holds numbers in columns, both in memory and on the bus.

A compiled loop takes an array that is contiguous and writable, and whose annotation gives its dtype
and its number of dimensions.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeVar

import numpy as np
import numpy.typing as npt

T = TypeVar("T")

Ints = Annotated[npt.NDArray[np.int64], np.int64, 1]
Bytes = Annotated[npt.NDArray[np.uint8], np.uint8, 1]
Shorts = Annotated[npt.NDArray[np.uint16], np.uint16, 1]
Floats = Annotated[npt.NDArray[np.float64], np.float64, 1]
Mask = Annotated[npt.NDArray[np.bool_], np.bool_, 1]
IntTable = Annotated[npt.NDArray[np.int64], np.int64, 2]
ByteTable = Annotated[npt.NDArray[np.uint8], np.uint8, 2]

Records = npt.NDArray[Any]
Record = Any
"""A record is a row of Records. A compiled loop reads and writes its fields as attributes."""


def int_fields(*names: str) -> list[tuple[str, str]]:
    return [(name, "<i8") for name in names]


def pack(column: npt.NDArray[np.integer]) -> bytes:
    return column.astype("<i8", copy=False).tobytes()


def unpack(content: bytes, dtype: npt.DTypeLike = "<i8") -> npt.NDArray[Any]:
    return np.frombuffer(bytearray(content), dtype)


def halves(content: bytes) -> Bytes:
    """Split each byte into two values of 4 bits, the high one first."""
    whole = np.frombuffer(content, np.uint8).astype("<u2")
    return np.asarray(whole >> 4 | (whole & 15) << 8, "<u2").view(np.uint8)


def pieces(content: Bytes, ends: Ints) -> list[bytes]:
    """Cut up what a loop wrote. Each piece ends where the next one starts."""
    edges = [0, *ends.tolist()]
    whole = content[: edges[-1]].tobytes()
    return [whole[start:end] for start, end in itertools.pairwise(edges)]


def between(edges: Sequence[int]) -> list[slice]:
    """Return a slice from each edge to the next."""
    return list(itertools.starmap(slice, itertools.pairwise(edges)))


def edges_of(ascending: Ints, count: int) -> Ints:
    """Return where the column reaches 0, then 1, and so on up to `count`."""
    return ascending.searchsorted(np.arange(count + 1))


def groups(ascending: Ints, labels: Sequence[T]) -> Iterator[tuple[T, slice]]:
    """Yield each label that occurs in a column of indexes into `labels`, with its rows."""
    each = zip(labels, between(edges_of(ascending, len(labels)).tolist()), strict=True)
    return ((label, rows) for label, rows in each if rows.stop > rows.start)
