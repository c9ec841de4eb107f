"""The owner may keep new accounts from the crates, and one player from taking them all."""

from minecake.base.refusal import Reason, Refused
from minecake.ledger.assets import BLOCKS
from minecake.modifiers.limits import Limit
from minecake.runtime.unit_of_work import PlayerCall
from minecake_social.airdrops.settings import AirdropsSettings

CRATES = Limit("airdrop_crates", lambda config: config[AirdropsSettings].crates_per_player or 0)


async def count_a_crate(call: PlayerCall, end_ms: int) -> None:
    """Count one more crate of the airdrop that ends then, or refuse it."""
    holder = call.player.holder
    settings = call.config[AirdropsSettings]
    if (missing := settings.min_blocks - (await call.ledger.holdings(holder))[BLOCKS]) > 0:
        raise Refused(Reason.REASON_NOT_ENOUGH, "airdrop.too-new", missing=missing)
    if settings.crates_per_player:
        most = await CRATES.of(call.tx, call.config, holder)
        crates = await call.tx.fetchval(
            "INSERT INTO airdrop_claims AS c (holder, end_ms, crates) VALUES ($1, $2, 1)"
            " ON CONFLICT (holder, end_ms) DO UPDATE SET crates = c.crates + 1 RETURNING crates",
            holder,
            end_ms,
        )
        if crates > most:
            raise Refused(Reason.REASON_TOO_MANY, "airdrop.had-enough", most=most)
