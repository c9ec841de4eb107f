"""A chunk column as it stands: generated terrain, under whatever its sections hold in Redis."""

from collections.abc import Sequence

import numpy as np

from minecake.columns import Bytes
from minecake.game.kinds import Block
from minecake.terrain.cells import BROKEN, SECTION_BYTES, UNTOUCHED, halves
from minecake.terrain.generator import generator_for
from minecake.terrain.geometry import position
from minecake.terrain.space import Space

Stored = Sequence[bytes | None]
"""A column's sections from the bottom up; None for an untouched one."""

_SIDE = np.arange(16)
_LAYERS_AT_ONCE = 64  # small enough for the work to stay in the processor's cache


def version_of(stored: Stored) -> int:
    return max((int.from_bytes(s[SECTION_BYTES:], "big") for s in stored if s), default=0)


def column(space: Space, chunk_x: int, chunk_z: int, stored: Stored) -> Bytes:
    """The blocks, indexed by y - min_y, z and x."""
    generation = space.epoch.generation
    generator = generator_for(space.epoch)
    x, z = chunk_x * 16 + _SIDE, chunk_z * 16 + _SIDE
    y = np.arange(generation.min_y, generation.max_y + 1)
    blocks = np.empty((len(y), 16, 16), np.uint8)
    for low in range(0, len(y), _LAYERS_AT_ONCE):
        layers = slice(low, low + _LAYERS_AT_ONCE)
        blocks[layers] = generator.untouched(0, position(x, y[layers, None, None], z[:, None]))
    blocks[0] = Block.FLOOR
    blocks[y > generation.surface_y] = Block.AIR
    for index, content in enumerate(stored):
        if content:
            cells = halves(content[:SECTION_BYTES]).reshape(16, 16, 16).T
            section = blocks[16 * index : 16 * index + 16]
            np.copyto(section, cells * (cells != BROKEN), where=cells != UNTOUCHED)
    blocks[:, :, (x < -space.radius) | (x >= space.radius)] = Block.AIR
    blocks[:, (z < -space.radius) | (z >= space.radius), :] = Block.AIR
    return blocks


def packed_sections(blocks: Bytes) -> list[bytes]:
    pairs = blocks.reshape(-1, SECTION_BYTES, 2)
    return [section.tobytes() for section in pairs[..., 0] << 4 | pairs[..., 1]]
