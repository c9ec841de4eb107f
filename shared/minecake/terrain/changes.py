"""Block changes as game servers get them."""

from dataclasses import dataclass

import numpy as np

from minecake.columns import Bytes, Ints, pack, run_lengths, run_starts
from minecake.internal.v1.swings_pb2 import Located
from minecake.terrain.geometry import chunk_of, section_coordinates, section_of
from minecake.terrain.space import Epoch
from minecake.v1.stream_pb2 import BackendFrame


@dataclass(frozen=True)
class Changes:
    """Publish every one, even if empty: a missing version makes game servers read again."""

    epoch: Epoch
    version: int
    positions: Ints
    """Grouped by section."""
    blocks: Bytes

    def encode(self) -> bytes:
        positions = self.positions
        of_block = section_of(positions)
        starts = np.flatnonzero(run_starts(of_block))
        sections = of_block[starts]
        cells = positions << 8 & 0xF00 | positions >> 12 & 0xF0 | positions >> 32 & 0xF
        x, y, z = section_coordinates(sections)
        frame = BackendFrame()
        changes = frame.changes
        changes.space, changes.epoch = self.epoch.space, self.epoch.number
        changes.version = self.version
        changes.section_x.extend(x.tolist())
        changes.section_y.extend(y.tolist())
        changes.section_z.extend(z.tolist())
        changes.counts.extend(run_lengths(starts, len(positions)).tolist())
        changes.blocks = (self.blocks.astype(np.int64) << 12 | cells).astype("<u2").tobytes()
        return Located(
            space=changes.space,
            epoch=changes.epoch,
            version=self.version,
            chunks=pack(chunk_of(sections)),
            frame=frame.SerializeToString(),
        ).SerializeToString()
