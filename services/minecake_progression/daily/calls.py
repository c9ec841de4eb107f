"""A player's calls run one at a time, so of two claims at once the second finds the first."""

from collections.abc import Sequence

from prometheus_client import Counter

from minecake.base.deeds import FIRST, Deed
from minecake.base.periods import day_at, start_of
from minecake.base.phrases import Phrase, duration
from minecake.base.refusal import Reason, Refused
from minecake.infra.database import Connection
from minecake.ledger.assets import BLOCKS
from minecake.runtime import prizes
from minecake.runtime.local_time import day_of, zone_of
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1.daily_pb2 import ClaimDailyRequest, ClaimDailyResponse
from minecake.v1.reply_pb2 import Reply
from minecake_progression.daily import rules
from minecake_progression.daily.rules import Claim
from minecake_progression.daily.settings import DailySettings

_CLAIMED = Counter("minecake_daily_claims", "Daily rewards that were claimed")


async def claim(call: PlayerCall, request: ClaimDailyRequest) -> ClaimDailyResponse:
    holder, rank = call.player.holder, call.player.rank
    settings, zone = call.config[DailySettings], zone_of(call.config)
    await call.ledger.lock([holder])
    await call.check_not_frozen()
    if (missing := settings.min_blocks - (await call.ledger.holdings(holder))[BLOCKS]) > 0:
        raise Refused(Reason.REASON_NOT_ENOUGH, "daily.too-new", missing=missing)
    last = await _last_claim(call.tx, holder)
    if (new := last.followed_on(day_at(call.now_ms, zone))) is None:
        wait = duration(start_of(last.day + 1, zone) - call.now_ms)
        raise Refused(Reason.REASON_NOT_POSSIBLE, "daily.already", time=wait, streak=last.streak)
    due = rules.reward(settings, rank, new.streak)
    given = await prizes.pay(call, "daily", holder, due)
    if due and not given:
        raise Refused(Reason.REASON_BALANCE_FULL)
    await call.tx.execute(
        "INSERT INTO daily_claims (holder, streak, day) VALUES ($1, $2, $3)"
        " ON CONFLICT (holder) DO UPDATE SET (streak, day) = ($2, $3)",
        holder,
        *new,
    )
    await call.play_moment("reward", what=call.names("daily.name"))
    _CLAIMED.inc()

    lines = [Phrase("daily.claimed", prize=given or Phrase("progress.nothing"), streak=new.streak)]
    if last.streak > 1 and new.streak == 1:
        lines.append(Phrase("daily.broken", streak=last.streak))
    next_ms = start_of(new.day + 1, zone)
    if coming := prizes.named(call.game, rules.reward(settings, rank, new.streak + 1)):
        lines.append(Phrase("daily.next", prize=coming, time=duration(next_ms - call.now_ms)))
    return ClaimDailyResponse(
        streak=new.streak, next_ms=next_ms, reply=call.translator.reply(*lines)
    )


async def claim_command(call: PlayerCall) -> Reply:
    return (await claim(call, ClaimDailyRequest())).reply


async def remind_of_the_daily(work: UnitOfWork, joins: Sequence[Deed]) -> None:
    """Remind those who come back. A newcomer has enough to read."""
    today = day_of(work.config, work.now_ms)
    returning = {join.holder for join in joins if join.of != FIRST}
    due = [one for one in returning if (await _last_claim(work.tx, one)).followed_on(today)]
    await work.tell(due, Phrase("daily.ready", command=work.hint("daily")))


async def _last_claim(connection: Connection, holder: int) -> Claim:
    query = "SELECT streak, day FROM daily_claims WHERE holder = $1"
    return Claim(*await connection.fetchrow(query, holder) or ())
