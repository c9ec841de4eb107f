"""This job rolls up the ledger past its retention, and checkpoints the old entries that stay."""

from minecake.base.time_units import DAY_MS
from minecake.ledger import checkpoint, rollup
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.books import sums
from minecake_admin.retention.settings import RetentionSettings


async def roll_up_ledger(work: UnitOfWork) -> bool:
    """Do one batch, and tell whether there may be more."""
    if days := work.config[RetentionSettings].ledger_days:
        # An hour is summed for the statistics before its entries go.
        before_ms = min(work.now_ms - days * DAY_MS, await sums.final_until_ms(work.tx))
        if batch := await rollup.next_batch(work.tx, before_ms):
            await sums.remember_deposits(work.tx, [old.id for old in batch])
            await rollup.roll_up(work.tx, batch)
            return True
    return await checkpoint.advance(work.tx, work.now_ms - checkpoint.RECENT_DAYS * DAY_MS)
