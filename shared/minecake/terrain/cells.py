"""A cell is what happened to a block: 0 if nothing did, or else 1 + the Block that is there now.

In Redis, a section is its version, a mask of the layers that hold anything but 0, and those layers
from the bottom up, at 4 bits a cell.
"""

import itertools
from collections.abc import Sequence

import numpy as np

from minecake.base.columns import Bytes, Ints, Mask, halves, pack_halves
from minecake.catalogue.kinds import Block

UNTOUCHED = 0
BROKEN = Block.AIR.value + 1

LAYERS, LAYER_CELLS = 16, 256
_HEADER = np.dtype([("version", "<i8"), ("layers", "u1", 2)])


def blocks_under(cells: Bytes, generated: Bytes) -> Bytes:
    return np.where(cells == UNTOUCHED, generated, cells - np.uint8(1))


def read_cells(content: bytes) -> Bytes:
    cells = halves(content)
    if cells.max(initial=0) > len(Block):
        raise ValueError("a stored cell holds a block that does not exist")
    return cells


def store_sections(versions: Ints, cells: Bytes) -> list[bytes]:
    """Encode sections for Redis. `cells` is indexed by section, layer and cell."""
    touched = np.bitwise_or.reduce(cells.view(np.uint64), axis=2) != 0
    headers = np.empty(len(versions), _HEADER)
    headers["version"] = versions
    headers["layers"] = np.packbits(touched, axis=1)
    body = pack_halves(cells[touched])
    edges = [0, *(touched.sum(axis=1).cumsum() * (LAYER_CELLS // 2)).tolist()]
    return [
        header + body[start:end]
        for header, (start, end) in zip(
            headers.view(f"V{_HEADER.itemsize}").tolist(), itertools.pairwise(edges), strict=True
        )
    ]


def read_sections(stored: Sequence[bytes]) -> tuple[Ints, Mask, Bytes]:
    """Return each section's version, which of its layers are stored, and those layers' cells."""
    size = _HEADER.itemsize
    headers = np.frombuffer(b"".join([section[:size] for section in stored]), _HEADER)
    touched = np.unpackbits(headers["layers"], axis=1).view(np.bool_)
    cells = read_cells(b"".join([section[size:] for section in stored]))
    if len(headers) != len(stored) or len(cells) != np.count_nonzero(touched) * LAYER_CELLS:
        raise ValueError("a stored section is not as long as its header says")
    return headers["version"], touched, cells.reshape(-1, LAYER_CELLS)
