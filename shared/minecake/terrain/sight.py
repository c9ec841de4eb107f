"""Terrain as a player may see it: true where it touches air, and decoys everywhere else."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from minecake.base.columns import Bytes, Ints
from minecake.base.refusal import malformed
from minecake.catalogue.kinds import Block
from minecake.terrain import chunks
from minecake.terrain.cells import BROKEN, blocks_under
from minecake.terrain.edits import Edit
from minecake.terrain.generator import generator_for
from minecake.terrain.geometry import height
from minecake.terrain.space import Epoch
from minecake.v1.terrain_pb2 import VIEW_PLAYER, View

BESIDE = (-1, 0), (1, 0), (0, -1), (0, 1)
"""From a chunk's x and z to its neighbours'."""

_FACES = np.array([-1, 1, -1 << 16, 1 << 16, -1 << 32, 1 << 32])  # as steps of a position


def is_veiled(view: View) -> bool:
    """Whether that view is the player's. Refuses one that a later backend added."""
    if view not in View.values():
        raise malformed("this backend does not know that view")
    return view == VIEW_PLAYER


def column(epoch: Epoch, chunk_x: int, chunk_z: int, own: Bytes, beside: Sequence[Bytes]) -> Bytes:
    """`own` has the chunk's cells, and `beside` its neighbours', in the order of BESIDE."""
    blocks = chunks.column(epoch, chunk_x, chunk_z, own)
    west, east, north, south = (cells.reshape(blocks.shape) for cells in beside)
    air = np.pad(blocks == Block.AIR, 1)
    air[1:-1, 1:-1, 0], air[1:-1, 1:-1, -1] = west[:, :, -1] == BROKEN, east[:, :, 0] == BROKEN
    air[1:-1, 0, 1:-1], air[1:-1, -1, 1:-1] = north[:, -1] == BROKEN, south[:, 0] == BROKEN
    seen = air.copy()
    for axis in range(3):
        seen |= np.roll(air, 1, axis) | np.roll(air, -1, axis)
    seen[1] = True  # the floor, which all know of
    decoys = chunks.drawn(epoch, chunk_x, chunk_z, generator_for(epoch).decoys)
    return np.where(seen[1:-1, 1:-1, 1:-1], blocks, decoys)


def around(edit: Edit) -> Ints:
    """The six positions that touch each block of an edit, block after block."""
    return np.ravel(edit.positions()[:, None] + _FACES)


def changes(epoch: Epoch, edit: Edit, cells_around: Bytes) -> Edit:
    """An edit of one space, with what it uncovers, and decoys for what regrows out of sight.

    The cells may be from after later edits: those put right whatever this shows too early.
    """
    generation, generator = epoch.generation, generator_for(epoch)
    positions, blocks = edit.positions(), (edit.blocks >> 12).astype(np.uint8)
    beside = around(edit)
    is_air = (cells_around == BROKEN) | (height(beside) > generation.surface_y)
    broke = blocks == Block.AIR
    is_seen = broke | is_air.reshape(-1, len(_FACES)).any(axis=1)
    shown = np.where(is_seen, blocks, generator.decoys(0, positions))

    bared = broke.repeat(len(_FACES)) & ~is_air & (height(beside) > generation.min_y)
    truth = blocks_under(cells_around[bared], generator.untouched(0, beside[bared]))
    whole, order = Edit.breaking([epoch.key], 0, np.concatenate([positions, beside[bared]]))
    return replace(whole.placing(np.concatenate([shown, truth])[order]), version=edit.version)
