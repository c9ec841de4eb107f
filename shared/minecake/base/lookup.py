"""A lookup is a hash table from numbers to numbers that compiled loops can use.

Each row has a key and a value, and a negative value marks a free row. Nothing is ever removed: the
owner builds a new lookup instead, and does so before this one is half full.
"""

import numpy as np

from minecake.base.columns import Ints, IntTable
from minecake.base.compiled import compiled, inlined, signed

ABSENT = -1
_KEY, _VALUE = 0, 1
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


def lookup_of(keys: Ints, values: Ints, most: int) -> IntTable:
    """Build a lookup that has room for `most` keys in all."""
    lookup = np.full((2 << most.bit_length(), 2), ABSENT, np.int64)
    put_all(lookup, keys, values)
    return lookup


def values_of(lookup: IntTable, keys: Ints) -> Ints:
    values = np.empty_like(keys)
    _find_all(lookup, keys, values)
    return values


@inlined
def find(lookup: IntTable, key: int) -> int:
    return int(lookup[_row_of(lookup, key), _VALUE])


@inlined
def put(lookup: IntTable, key: int, value: int) -> None:
    row = _row_of(lookup, key)
    lookup[row, _KEY] = key
    lookup[row, _VALUE] = value


@compiled
def put_all(lookup: IntTable, keys: Ints, values: Ints) -> None:
    for index in range(len(keys)):
        put(lookup, keys[index], values[index])


@compiled
def _find_all(lookup: IntTable, keys: Ints, values: Ints) -> None:
    for index in range(len(keys)):
        values[index] = find(lookup, keys[index])


@inlined
def _row_of(lookup: IntTable, key: int) -> int:
    last = len(lookup) - 1
    row = signed(np.uint64(key) * _GOLDEN_RATIO >> np.uint64(36)) & last
    while lookup[row, _VALUE] >= 0 and lookup[row, _KEY] != key:
        row = (row + 1) & last
    return row
