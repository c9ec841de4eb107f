"""Tests build plans and read sections here, without a game."""

import numpy as np

from minecake.base.columns import halves
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import Block
from minecake.terrain import chunks
from minecake.terrain.boxes import box_at
from minecake.terrain.claims import Plan
from minecake.terrain.geometry import column_sections
from minecake.terrain.sections import Sections
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import generation_of
from minecake.v1.terrain_pb2 import Chunk

HIDDEN = 15
"""This stands for a block that the compact form leaves to the game server."""
TRUE_VIEW = chunks.Style(player_view=False, compact=False)


def epoch_of(config, world="miel", seed=b"one seed"):
    generation = generation_of(catalogue(config).worlds[world])
    return Epoch(
        space=world, number=1, seed=seed, generation=generation, last_loss=0, last_loss_ms=0
    )


def plan_of(space, corners, sizes):
    return Plan.of(space, np.concatenate(list(map(box_at, corners, sizes))))


def blocks_of(section):
    """Read a section in either form, as terrain.proto describes them."""
    if section.blocks:
        return halves(section.blocks)
    blocks = np.full(4096, HIDDEN if section.hidden else section.fill, np.uint8)
    is_common = np.unpackbits(np.frombuffer(section.common, np.uint8), bitorder="little")
    blocks[is_common.nonzero()] = Block.COMMON
    others = np.frombuffer(section.others, "<u2")
    blocks[others & 0xFFF] = others >> 12
    return blocks


def column_of(chunk):
    """Return a chunk's blocks, indexed by height, z and x."""
    return np.concatenate(list(map(blocks_of, chunk.sections))).reshape(-1, 16, 16)


def keys_of(sections, epoch, x, z, heights=None, style=TRUE_VIEW):
    low, high = heights or (epoch.generation.min_y, epoch.generation.max_y)
    return chunks.keys_to_draw(sections, epoch, column_sections(x, z, low, high), style)


def drawn(epoch, x, z, heights=None, sections=None, style=TRUE_VIEW):
    sections = Sections() if sections is None else sections
    keys = keys_of(sections, epoch, x, z, heights, style)
    return Chunk.FromString(*chunks.draw(sections, epoch, keys, [len(keys)], style))
