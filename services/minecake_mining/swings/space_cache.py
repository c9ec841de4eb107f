"""Find the spaces that a batch names, in the epochs that this replica has cached."""

import contextlib

from minecake.base.refusal import Reason, Refused
from minecake.config.model import Config
from minecake.internal.v1.swings_pb2 import BatchInputs
from minecake.runtime.core import Runtime
from minecake.terrain import epochs
from minecake.terrain.space import Epoch, Space
from minecake.terrain.spaces import is_mine, is_usable, may_exist, space_of
from minecake.terrain.store import SpaceClosed
from minecake_mining.swings.batch import MAX_AHEAD_MS, Batch


class SpaceCache:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._epochs: dict[str, Epoch] = {}
        self._up_to_date: dict[tuple[str, int], Space] = {}
        """Most batches list only spaces that an earlier one did, in the epoch that is cached."""
        self._config_version = 0

    def clear(self) -> None:
        self._epochs = {}
        self._up_to_date = {}

    async def current(self, config: Config, batch: Batch) -> dict[str, Space]:
        """Return a batch's spaces that exist, as cached. The claim script checks them again."""
        if config.version != self._config_version:
            self._config_version = config.version
            self._up_to_date = {}
        with contextlib.suppress(KeyError):
            return {listed[0]: self._up_to_date[listed] for listed in batch.spaces}

        named = [(key, number) for key, number in batch.spaces if may_exist(config, key)]
        known = self._epochs
        if stale := [key for key, n in named if key not in known or known[key].number < n]:
            await self._read(stale, batch)
        spaces = {}
        for key, number in named:
            if (epoch := self._epochs.get(key)) and is_usable(config, epoch):
                if number < epoch.last_loss and batch.time_ms <= epoch.last_loss_ms + MAX_AHEAD_MS:
                    raise Refused(Reason.REASON_BATCH_EXPIRED)
                spaces[key] = space_of(config, epoch)
                self._up_to_date[epoch.key] = spaces[key]
        return spaces

    async def as_first_run(self, config: Config, inputs: BatchInputs) -> list[Space]:
        """Return what `current` gave when a batch first ran."""
        keys = zip(inputs.spaces, inputs.epochs, strict=True)
        return [space_of(config, await self._numbered(*key)) for key in keys]

    async def _read(self, keys: list[str], batch: Batch) -> None:
        """Cache these spaces' epochs, but not a closed mine's: nobody may be there to open it."""
        journal, heads = await self._runtime.terrain.heads(keys)
        for key, head in heads.items():
            if key in self._epochs:
                self._up_to_date.pop(self._epochs[key].key, None)
            if head.epoch and (head.is_open or not is_mine(key)):
                self._epochs[key] = head.epoch
            elif not (is_mine(key) and journal.era):
                raise SpaceClosed(f"{key} is not in Redis yet")
            elif batch.time_ms <= journal.era_ms:  # it may have run before Redis lost the mine
                raise Refused(Reason.REASON_BATCH_EXPIRED)
            else:
                self._epochs.pop(key, None)

    async def _numbered(self, key: str, number: int) -> Epoch:
        epoch = self._epochs.get(key)
        terrain = self._runtime.terrain
        if epoch and epoch.number == number:
            return epoch
        if not is_mine(key):
            async with self._runtime.database.connection() as connection:
                return await epochs.numbered(connection, key, number)
        if (epoch := await terrain.epoch(key)).number == number:
            return epoch
        if epoch := await terrain.past_epoch((key, number)):
            return epoch
        raise Refused(Reason.REASON_BATCH_EXPIRED)
