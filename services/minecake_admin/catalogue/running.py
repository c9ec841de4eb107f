"""Every change starts from the running configuration."""

from dataclasses import dataclass

from minecake.config import store
from minecake.config.edits import Trees
from minecake.config.model import Config
from minecake.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Running:
    config: Config
    files: Trees
    """These are the files as last applied. `config` differs from them by the console's edits."""


async def running(work: UnitOfWork) -> Running:
    config = await work.runtime.config.latest(work.tx)
    stored = await store.numbered(work.tx, config.version)
    if stored is None or stored.files == stored.trees:
        return Running(config, config.trees)
    return Running(config, work.runtime.schema.normalized(stored.files))


async def lock_running(work: UnitOfWork) -> Running:
    """Wait for any other change to end, and hold back the next."""
    await store.lock_changes(work.tx)
    return await running(work)
