"""From judged swings to the blocks that they ask for, and from those claimed to their hauls."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from minecake.columns import between
from minecake.config.model import Config
from minecake.game.settings import ResourcesSettings
from minecake.internal.v1.swings_pb2 import BatchInputs
from minecake.terrain.claims import Plan, Receipt
from minecake.terrain.edits import Edit
from minecake.terrain.space import Space
from minecake_mining.swings import terms
from minecake_mining.swings.batch import Bundle
from minecake_mining.swings.loot import Dice, haul
from minecake_mining.swings.reports import Mined
from minecake_mining.swings.terms import Terms
from minecake_mining.swings.zone import zones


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
        width, height = (self.terms[side][which].astype(np.int64) for side in ("width", "height"))
        boxes = zones(swings.target[which], swings.yaw[which], swings.pitch[which], width, height)
        self.plan = Plan(self.spaces, boxes, self._space, self._shares)

    def inputs(self) -> list[bytes]:
        """For each batch, all that it takes to work it out again alone."""
        return [
            BatchInputs(
                digest=batch.digest,
                config_version=self.config.version,
                at_ms=self.at_ms,
                terms=terms.compress(self.terms[rows]),
                epochs=[s.epoch.number for s in self.spaces if s.id in dict(batch.spaces)],
            ).SerializeToString()
            for batch, rows in zip(self.bundle.batches, self.bundle.rows, strict=True)
        ]

    def mined(self, receipt: Receipt) -> tuple[list[Mined], Edit]:
        broken, edit = self.plan.result(receipt)
        batches, shares = self.bundle.batches, self._shares
        counts = [share.stop - share.start for share in shares]
        dice = Dice(
            self.plan.generator,
            salt=np.array([batch.salt for batch in batches], np.int64).repeat(counts),
            place=np.concatenate([np.arange(count) for count in counts]),
        )
        rules = self.config[ResourcesSettings]
        whole = haul(broken, self.terms[self._counted], self._space, dice, rules)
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
