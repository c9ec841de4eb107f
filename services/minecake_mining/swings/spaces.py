"""The spaces that a batch names, in the epochs that this replica knows."""

from minecake.config.model import Config
from minecake.game.catalogue import catalogue
from minecake.game.spaces import space_of
from minecake.refusal import Reason, Refused
from minecake.runtime.core import Runtime
from minecake.terrain import epochs
from minecake.terrain.space import Epoch, Space
from minecake_mining.swings.batch import MAX_AHEAD_MS, Batch


class Atlas:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._epochs: dict[str, Epoch] = {}

    def forget(self) -> None:
        self._epochs = {}

    async def current(self, config: Config, batch: Batch) -> list[Space]:
        """Those that exist, as far as is known: the claim script has the last word."""
        spaces = []
        for key, number in _active(config, batch):
            epoch = self._epochs.get(key)
            if epoch is None or epoch.number < number:
                epoch = self._epochs[key] = await self._runtime.terrain.epoch(key)
            if number < epoch.last_loss and batch.time_ms <= epoch.last_loss_ms + MAX_AHEAD_MS:
                raise Refused(Reason.REASON_BATCH_EXPIRED)
            spaces.append(space_of(config, epoch))
        return spaces

    async def as_first_run(self, config: Config, batch: Batch, numbers: list[int]) -> list[Space]:
        """What `current` gave when the batch first ran, from the epoch numbers that it had."""
        spaces = []
        for (key, _), number in zip(_active(config, batch), numbers, strict=True):
            epoch = self._epochs.get(key)
            if epoch is None or epoch.number != number:
                async with self._runtime.database.connection() as connection:
                    epoch = await epochs.numbered(connection, key, number)
            spaces.append(space_of(config, epoch))
        return spaces


def _active(config: Config, batch: Batch) -> list[tuple[str, int]]:
    """In the order of their ids, which a batch thus has alone and in any bundle."""
    worlds = catalogue(config).worlds
    return sorted((k, n) for k, n in batch.spaces if k in worlds and worlds[k].entry.active)
