"""Compiled loops read eight small bytes at once here, as one word. Each byte must be under 16.

A word of marks has a 1 in some of its bytes, and a 0 in the others.
"""

from minecake.base.columns import Ints
from minecake.base.compiled import inlined

ALL_MARKED = 0x0101010101010101
_GATHER = 0x0102040810204080


@inlined
def bytes_equal_to(word: int, value: int) -> int:
    """Mark the bytes that have this value. Adding 15 to any other difference carries."""
    return ~((word ^ value * ALL_MARKED) + 15 * ALL_MARKED) >> 4 & ALL_MARKED


@inlined
def count_bytes(words: Ints, value: int) -> int:
    count = 0
    for word in words:
        count += _count_marks(bytes_equal_to(word, value))
    return count


@inlined
def first_marked(marks: int) -> int:
    return _count_marks(marks - 1 & ~marks & ALL_MARKED)


@inlined
def marks_as_bits(marks: int) -> int:
    return marks * _GATHER >> 56 & 0xFF


@inlined
def _count_marks(marks: int) -> int:
    return marks * ALL_MARKED >> 56 & 0xFF
