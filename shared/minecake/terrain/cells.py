"""A cell is what happened to a block: 0 if nothing did, or else 1 + the Block that is there now.

Cells take 4 bits each, and the first of a byte is in its high half.
"""

from minecake.base.columns import Bytes, Record
from minecake.base.compiled import inlined, signed
from minecake.terrain.generator import AIR, FLOOR, untouched

UNTOUCHED = 0
BROKEN = AIR + 1
HIGHEST_CELL = FLOOR + 1

LAYERS, LAYER_CELLS = 16, 256
SECTION_CELLS = LAYERS * LAYER_CELLS
LAYER_BYTES = LAYER_CELLS // 2
SECTION_BYTES = SECTION_CELLS // 2


@inlined
def block_under(cell: int, generator: Record, spot: int) -> int:
    return untouched(generator, spot) if cell == UNTOUCHED else cell - 1


@inlined
def get_half(packed: Bytes, index: int) -> int:
    return signed(packed[index >> 1]) >> (~index & 1) * 4 & 15


@inlined
def set_half(packed: Bytes, index: int, value: int) -> None:
    shift = (~index & 1) * 4
    packed[index >> 1] = signed(packed[index >> 1]) & ~(15 << shift) | value << shift
