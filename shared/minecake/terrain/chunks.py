"""A chunk column is the generated terrain, with its sections' cells on top."""

from collections.abc import Callable

import numpy as np

from minecake.base.columns import Bytes, Ints, pack_halves
from minecake.catalogue.kinds import Block
from minecake.terrain.cells import LAYER_CELLS, LAYERS, blocks_under
from minecake.terrain.generator import generator_for
from minecake.terrain.geometry import position
from minecake.terrain.space import Epoch

_SIDE = np.arange(16)
_LAYERS_AT_ONCE = 64  # small enough for the work to stay in the processor's cache


def column(epoch: Epoch, chunk_x: int, chunk_z: int, cells: Bytes | None = None) -> Bytes:
    """Return a chunk's blocks, indexed by y - min_y, z and x.

    Terrain goes on past a space's border, so a chunk that a game server kept is still right when
    the border moves.
    """
    generation = epoch.generation
    generator = generator_for(epoch)
    blocks = draw_column(epoch, chunk_x, chunk_z, generator.untouched)
    blocks[0] = Block.FLOOR
    blocks[generation.surface_y + 1 - generation.min_y :] = Block.AIR
    return blocks if cells is None else blocks_under(cells.reshape(blocks.shape), blocks)


def draw_column(
    epoch: Epoch, chunk_x: int, chunk_z: int, draw: Callable[[int, Ints], Bytes]
) -> Bytes:
    """Fill a chunk column by calling `draw` for every position."""
    x, z = chunk_x * 16 + _SIDE, chunk_z * 16 + _SIDE
    y = np.arange(epoch.generation.min_y, epoch.generation.max_y + 1)
    blocks = np.empty((len(y), 16, 16), np.uint8)
    for low in range(0, len(y), _LAYERS_AT_ONCE):
        layers = slice(low, low + _LAYERS_AT_ONCE)
        positions = position(x, y[layers, None, None], z[:, None]).ravel()
        blocks[layers] = draw(0, positions).reshape(-1, 16, 16)
    return blocks


def packed_sections(blocks: Bytes) -> list[bytes]:
    packed = pack_halves(blocks)
    size = LAYERS * LAYER_CELLS // 2
    return [packed[start : start + size] for start in range(0, len(packed), size)]
