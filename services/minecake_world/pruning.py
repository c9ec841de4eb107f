"""These jobs prune past epochs, and free the terrain of worlds that were removed."""

from minecake.base.clock import to_datetime
from minecake.base.time_units import DAY_MS
from minecake.infra import pruning
from minecake.runtime.features import Every, Feature
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain import epochs

_HAS_ENDED = """EXISTS (
    SELECT FROM epochs later
    WHERE later.space = {table}.space AND later.number > {table}.{number} AND later.started_at < $1
)"""


async def prune_epochs(work: UnitOfWork) -> None:
    before = to_datetime(work.now_ms - pruning.KEPT_MS)
    for table, number in (("paid_versions", "epoch"), ("epochs", "number")):
        await pruning.prune(work.tx, table, _HAS_ENDED.format(table=table, number=number), before)


async def free_removed_worlds(work: UnitOfWork) -> None:
    """Wait until the settings have stood for a day, so that a rollback finds its world as it was.

    A world that comes back later is in a new epoch, so none of its ores is taken twice.
    """
    is_settled = "SELECT max(applied_at) < $1 FROM configs"
    if not await work.tx.fetchval(is_settled, to_datetime(work.now_ms - DAY_MS)):
        return
    stored = await epochs.current(work.tx)
    _, heads = await work.runtime.terrain.heads([k for k in stored if k not in work.game.worlds])
    for key, head in heads.items():
        if head.epoch == stored[key]:
            last = stored[key]
            await epochs.begin(work.tx, key, last.generation, work.now_ms, after=last)
        elif head.epoch:  # an earlier run has stored the next epoch
            await work.runtime.terrain.forget(head.epoch)


FEATURE = Feature(
    __name__,
    jobs=[Every(pruning.EVERY_SECONDS, job) for job in (prune_epochs, free_removed_worlds)],
)
