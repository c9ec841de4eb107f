"""From judged swings to the blocks that they ask for, and from those claimed to their hauls."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake import formats
from minecake.base.columns import Ints, between
from minecake.config.model import Config
from minecake.internal.v1.swings_pb2 import BatchInputs
from minecake.terrain.claims import Plan, Receipt
from minecake.terrain.edits import Edit
from minecake.terrain.generator import generator_for
from minecake.terrain.space import Space
from minecake_mining.swings import terms
from minecake_mining.swings.batch import Bundle
from minecake_mining.swings.loot import Luck, haul
from minecake_mining.swings.reports import Mined
from minecake_mining.swings.terms import Terms
from minecake_mining.swings.zone import with_cubes, zones
from minecake_progression.enchants.settings import EnchantsSettings


@dataclass
class Attempt:
    """Batches whose swings are judged, and the blocks that those which count ask for."""

    bundle: Bundle
    config: Config
    at_ms: int
    terms: Terms
    spaces: Sequence[Space]
    """In the order of their ids."""

    def __post_init__(self) -> None:
        swings = self.bundle.swings
        self._counted = which = np.flatnonzero(self.terms["verdict"] == 0)
        self._shares = between(which.searchsorted(self.bundle.edges).tolist())
        index_of = {space.id: index for index, space in enumerate(self.spaces)}
        indexes = np.array([index_of.get(key, 0) for key, _ in self.bundle.spaces], np.int64)
        self._space = indexes[swings.space[which]]
        self._terms = own = self.terms[which]
        targets = swings.target[which]
        self._luck = self._draw(targets)
        width, height = (own[side].astype(np.int64) for side in ("width", "height"))
        boxes = zones(targets, swings.yaw[which], swings.pitch[which], width, height)
        side = self.config[EnchantsSettings].dynamite_side
        boxes, self._swing_of_box = with_cubes(boxes, targets, self._luck.blasts, side)
        edges = self._swing_of_box.searchsorted(which.searchsorted(self.bundle.edges)).tolist()
        self.plan = Plan(self.spaces, boxes, self._space[self._swing_of_box], between(edges))

    def _draw(self, targets: Ints) -> Luck:
        counts = [share.stop - share.start for share in self._shares]
        salt = np.array([batch.salt for batch in self.bundle.batches], np.int64).repeat(counts)
        place = np.concatenate([np.arange(count) for count in counts])
        layers = self.config[EnchantsSettings].void_layers  # of a world: half a mine is that low
        tops = [
            space.epoch.generation.min_y + layers * (not space.is_mine) for space in self.spaces
        ]
        is_deep = targets[:, 1] < np.array(tops, np.int64)[self._space]
        generator = generator_for(*(space.epoch for space in self.spaces))
        return Luck.of(self.config, self._terms, generator, self._space, salt, place, is_deep)

    def inputs(self) -> list[bytes]:
        """For each batch, all that it takes to work it out again alone."""
        numbers, each = {space.id: space.epoch.number for space in self.spaces}, []
        for batch, rows in zip(self.bundle.batches, self.bundle.rows, strict=True):
            own = sorted(key for key, _ in batch.spaces if key in numbers)
            inputs = BatchInputs(
                digest=batch.digest,
                config_version=self.config.version,
                at_ms=self.at_ms,
                terms=terms.compress(self.terms[rows]),
                epochs=[numbers[key] for key in own],
                spaces=own,
                format=formats.REMEMBERED_BATCH,
            )
            each.append(inputs.SerializeToString())
        return each

    def mined(self, receipt: Receipt) -> tuple[list[Mined], Edit]:
        broken, edit = self.plan.result(receipt)
        batches, shares = self.bundle.batches, self._shares
        swings = self._swing_of_box[broken.box]
        whole = haul(self.config, broken, swings, self._terms, self._luck)
        each = [
            Mined(
                batch,
                self.config,
                self.at_ms,
                self.terms[rows],
                self.spaces,
                self._counted[share] - rows.start,
                self._space[share],
                whole[share],
                receipt.version,
            )
            for batch, rows, share in zip(batches, self.bundle.rows, shares, strict=True)
        ]
        return each, edit
