"""The configuration that a change starts from."""

from dataclasses import dataclass

from minecake.config import store
from minecake.config.edits import Trees
from minecake.config.model import Config
from minecake.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Running:
    config: Config
    files: Trees
    """As they were last applied. The console's edits are where the configuration differs."""


async def running(work: UnitOfWork) -> Running:
    config = await work.runtime.config.latest(work.tx)
    stored = await store.numbered(work.tx, config.version)
    if stored is None or stored.files == stored.trees:
        return Running(config, config.trees)
    return Running(config, work.runtime.schema.understood(stored.files))


async def lock_running(work: UnitOfWork) -> Running:
    """Wait for any other change to end, and hold back the next."""
    await store.lock_changes(work.tx)
    return await running(work)
