"""The owner may limit what an officer takes from the bank in a day. The leader has no limit."""

from fractions import Fraction

from minecake.base.clock import to_datetime
from minecake.base.phrases import Cash
from minecake.base.refusal import Reason, Refused
from minecake.base.time_units import DAY_MS
from minecake.ledger import history
from minecake.runtime.money import payable_asset
from minecake.runtime.unit_of_work import PlayerCall
from minecake_social.gangs.rules import Gang
from minecake_social.gangs.settings import GangsSettings


async def check(call: PlayerCall, gang: Gang, wanted: Cash) -> None:
    """Refuse a withdrawal that the bank could pay, but that is past the player's limit."""
    percent = call.config[GangsSettings].officer_daily_percent
    if percent is None or call.player.holder == gang.leader:
        return
    asset = payable_asset(call, wanted.currency)
    in_bank = (await call.ledger.holdings(gang.holder))[asset]
    taken = await _taken_today(call, gang, asset)
    left = max(int((in_bank + taken) * Fraction(percent) / 100) - taken, 0)
    if left < wanted.thousandths <= in_bank:
        raise Refused(
            Reason.REASON_TOO_MANY,
            "gang.daily-limit",
            percent=percent,
            left=Cash(left, wanted.currency),
        )


async def _taken_today(call: PlayerCall, gang: Gang, asset: str) -> int:
    """Add up the player's withdrawals of the last 24 hours, less their deposits."""
    since_ms = call.now_ms - DAY_MS
    taken = await call.tx.fetchval(
        """
        SELECT coalesce(sum(own.amount), 0) FROM entries bank
        JOIN transactions t ON t.id = bank.transaction
        JOIN entries own ON (own.holder, own.transaction, own.asset) = ($2, t.id, $3)
        WHERE (bank.holder, bank.asset) = ($1, $3) AND bank.transaction > $4
            AND t.at > $5 AND t.kind IN ('deposit', 'withdrawal')
        """,
        gang.holder,
        call.player.holder,
        asset,
        await history.last_id_before(call.tx, since_ms),
        to_datetime(since_ms),
    )
    return int(taken)
