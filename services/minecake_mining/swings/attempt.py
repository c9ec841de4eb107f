"""From judged swings to the blocks that they ask for, and from those claimed to a haul."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake.config.model import Config
from minecake.game.settings import ResourcesSettings
from minecake.internal.v1.swings_pb2 import BatchInputs
from minecake.terrain.claims import Plan, Receipt
from minecake.terrain.space import Space
from minecake_mining.swings import terms
from minecake_mining.swings.batch import Batch
from minecake_mining.swings.loot import haul
from minecake_mining.swings.reports import Mined
from minecake_mining.swings.terms import Terms
from minecake_mining.swings.zone import zones


@dataclass
class Attempt:
    """A batch whose swings are judged, and the blocks that those which count ask for."""

    batch: Batch
    config: Config
    at_ms: int
    terms: Terms
    spaces: Sequence[Space]

    def __post_init__(self) -> None:
        swings = self.batch.swings
        self.counted = which = np.flatnonzero(self.terms["verdict"] == 0)
        index_of = {space.id: index for index, space in enumerate(self.spaces)}
        indexes = np.array([index_of.get(key, 0) for key, _ in self.batch.spaces], np.int64)
        self.space = indexes[swings.space[which]]
        width, height = (self.terms[side][which].astype(np.int64) for side in ("width", "height"))
        boxes = zones(swings.target[which], swings.yaw[which], swings.pitch[which], width, height)
        self.plan = Plan(self.spaces, boxes, self.space)

    def inputs(self) -> bytes:
        return BatchInputs(
            digest=self.batch.digest,
            config_version=self.config.version,
            at_ms=self.at_ms,
            terms=terms.compress(self.terms),
            epochs=[space.epoch.number for space in self.spaces],
        ).SerializeToString()

    def mined(self, receipt: Receipt) -> Mined:
        broken, edit = self.plan.result(receipt)
        dice, rules = self.plan.generator, self.config[ResourcesSettings]
        return Mined(
            self.batch,
            self.config,
            self.at_ms,
            self.terms,
            self.spaces,
            self.counted,
            self.space,
            haul(broken, self.terms[self.counted], self.space, dice, self.batch.salt, rules),
            edit,
        )
