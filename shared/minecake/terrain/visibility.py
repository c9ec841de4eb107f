"""A player sees the true blocks that touch air, and decoys everywhere else."""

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

NEIGHBOURS = (-1, 0), (1, 0), (0, -1), (0, 1)
"""These steps lead from a chunk's x and z to its neighbours'."""

_FACES = np.array([-1, 1, -1 << 16, 1 << 16, -1 << 32, 1 << 32])  # as steps of a position


def is_player_view(view: View) -> bool:
    """Say whether this is the player's view. Refuse a view that a later backend added."""
    if view not in View.values():
        raise malformed("this backend does not know that view")
    return view == VIEW_PLAYER


def column(
    epoch: Epoch, chunk_x: int, chunk_z: int, cells_inside: Bytes, beside: Sequence[Bytes]
) -> Bytes:
    """Return a chunk as a player sees it. `beside` has cells in the order of NEIGHBOURS."""
    blocks = chunks.column(epoch, chunk_x, chunk_z, cells_inside)
    west, east, north, south = (cells.reshape(blocks.shape) for cells in beside)
    air = np.pad(blocks == Block.AIR, 1)
    air[1:-1, 1:-1, 0] = west[:, :, -1] == BROKEN
    air[1:-1, 1:-1, -1] = east[:, :, 0] == BROKEN
    air[1:-1, 0, 1:-1] = north[:, -1] == BROKEN
    air[1:-1, -1, 1:-1] = south[:, 0] == BROKEN
    seen = air.copy()
    for axis in range(3):
        seen |= np.roll(air, 1, axis) | np.roll(air, -1, axis)
    seen[1] = True  # the floor is no secret
    decoys = chunks.draw_column(epoch, chunk_x, chunk_z, generator_for(epoch).decoys)
    return np.where(seen[1:-1, 1:-1, 1:-1], blocks, decoys)


def adjacent_positions(edit: Edit) -> Ints:
    """Return the six positions that touch each block of an edit, block after block."""
    return np.ravel(edit.positions()[:, None] + _FACES)


def visible_changes(epoch: Epoch, edit: Edit, cells_around: Bytes) -> Edit:
    """Add what an edit of one space uncovers, and hide what regrows out of sight with decoys.

    The cells may be from after later edits: those put right whatever this shows too early.
    """
    generation = epoch.generation
    generator = generator_for(epoch)
    positions = edit.positions()
    blocks = (edit.blocks >> 12).astype(np.uint8)
    beside = adjacent_positions(edit)
    is_air = (cells_around == BROKEN) | (height(beside) > generation.surface_y)
    broke = blocks == Block.AIR
    is_seen = broke | is_air.reshape(-1, len(_FACES)).any(axis=1)
    shown = np.where(is_seen, blocks, generator.decoys(0, positions))

    uncovered = broke.repeat(len(_FACES)) & ~is_air & (height(beside) > generation.min_y)
    true_blocks = blocks_under(cells_around[uncovered], generator.untouched(0, beside[uncovered]))
    combined, order = Edit.breaking([epoch.key], 0, np.concatenate([positions, beside[uncovered]]))
    return replace(
        combined.placing(np.concatenate([shown, true_blocks])[order]), version=edit.version
    )
