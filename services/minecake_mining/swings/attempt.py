"""Turn validated swings into the boxes that they ask for, and the claimed blocks into loot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake import formats
from minecake.base.columns import between
from minecake.config.model import Config
from minecake.internal.v1.swings_pb2 import BatchInputs
from minecake.terrain.claims import Plan, Receipt
from minecake.terrain.edits import Edit
from minecake.terrain.space import Space
from minecake_mining.swings.batch import Bundle
from minecake_mining.swings.loot import loot_of
from minecake_mining.swings.mechanics import dynamite, void_harvest
from minecake_mining.swings.reports import MinedBatch
from minecake_mining.swings.rolls import roll
from minecake_mining.swings.stats import MiningStats, compress
from minecake_mining.swings.zone import zones


@dataclass
class Attempt:
    """An attempt plans the blocks that a bundle's valid swings break, then works out their loot."""

    bundle: Bundle
    config: Config
    at_ms: int
    stats: MiningStats
    spaces: Sequence[Space]
    """They are sorted by id."""

    def __post_init__(self) -> None:
        config = self.config
        swings = self.bundle.swings
        self._counted = counted = np.flatnonzero(self.stats["refusal"] == 0)
        counted_edges = counted.searchsorted(self.bundle.edges)
        self._counted_rows = between(counted_edges.tolist())
        index_of = {space.id: index for index, space in enumerate(self.spaces)}
        indexes = np.array([index_of.get(key, 0) for key, _ in self.bundle.spaces], np.int64)
        self._space = space = indexes[swings.space[counted]]
        self._counted_stats = stats = self.stats[counted]
        targets = swings.target[counted]

        rolls = roll(config, self.bundle.batches, self._counted_rows, self.spaces, space)
        self._rolls = rolls
        self._harvests = void_harvest.triggered(config, self.spaces, space, targets, stats, rolls)
        width = stats["width"].astype(np.int64)
        height = stats["height"].astype(np.int64)
        boxes = zones(targets, swings.yaw[counted], swings.pitch[counted], width, height)
        boxes, self._swing_of_box, self._blasts = dynamite.add_cubes(
            config, boxes, targets, stats, rolls
        )
        box_edges = self._swing_of_box.searchsorted(counted_edges).tolist()
        self.plan = Plan(self.spaces, boxes, space[self._swing_of_box], between(box_edges))

    def inputs(self) -> list[bytes]:
        """Return, for each batch, all that it takes to work it out again alone."""
        numbers = {space.id: space.epoch.number for space in self.spaces}
        encoded = []
        for batch, rows in zip(self.bundle.batches, self.bundle.rows, strict=True):
            space_ids = sorted(key for key, _ in batch.spaces if key in numbers)
            inputs = BatchInputs(
                digest=batch.digest,
                config_version=self.config.version,
                at_ms=self.at_ms,
                terms=compress(self.stats[rows]),
                epochs=[numbers[key] for key in space_ids],
                spaces=space_ids,
                format=formats.REMEMBERED_BATCH,
            )
            encoded.append(inputs.SerializeToString())
        return encoded

    def mined(self, receipt: Receipt) -> tuple[list[MinedBatch], Edit]:
        broken, edit = self.plan.result(receipt)
        swings = self._swing_of_box[broken.box]
        loot = loot_of(
            self.config,
            broken,
            swings,
            self._counted_stats,
            self._rolls,
            blasts=self._blasts,
            harvests=self._harvests,
        )
        mined = [
            MinedBatch(
                batch,
                self.config,
                self.at_ms,
                self.stats[rows],
                self.spaces,
                self._counted[counted_rows] - rows.start,
                self._space[counted_rows],
                loot[counted_rows],
                receipt.version,
            )
            for batch, rows, counted_rows in zip(
                self.bundle.batches, self.bundle.rows, self._counted_rows, strict=True
            )
        ]
        return mined, edit
