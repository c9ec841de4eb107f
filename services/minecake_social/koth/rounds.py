"""This module starts rounds, follows who holds the zone, and pays the winners.

A round is its row, keyed by its start, so it begins once whatever restarts, with any number of
replicas. Whoever moves it on holds that row's lock.
"""

from collections import defaultdict

from minecake.base.phrases import Phrase
from minecake.base.schedule import starts_around
from minecake.base.values import Names
from minecake.config.systems import is_on
from minecake.infra.database import columns_of
from minecake.ledger.assets import BLOCKS, Move
from minecake.ledger.errors import quantities
from minecake.ledger.rewards import worth
from minecake.players.sanctions import is_frozen
from minecake.runtime import deeds
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.gangs.store import record_koth_win
from minecake_social.koth import rules
from minecake_social.koth.rules import Round
from minecake_social.koth.settings import KothSettings

Present = dict[int, dict[int, str]]
"""This maps each gang in the zone to the names of its members there, by holder."""


async def run_rounds(work: UnitOfWork) -> None:
    settings = work.config[KothSettings]
    running = await current(work)
    if not is_on(work.config, "koth"):
        if running:
            await cancel(work, running)
    elif running:
        await advance(work, running)
    else:
        start_ms, _ = starts_around(settings.schedule, work.now_ms)
        can_be_won_until = start_ms + (settings.max_minutes * 60 - settings.hold_seconds) * 1000
        if work.now_ms < can_be_won_until:
            await begin(work, start_ms)


async def current(work: UnitOfWork) -> Round | None:
    query = f"SELECT {columns_of(Round)} FROM koth_rounds WHERE NOT is_over FOR UPDATE"
    row = await work.tx.fetchrow(query)
    return Round(**row) if row else None


async def begin(work: UnitOfWork, start_ms: int) -> int:
    """Start a round and return when it ends, or 0 if it has been played or another is running."""
    settings = work.config[KothSettings]
    end_ms = await work.tx.fetchval(
        "INSERT INTO koth_rounds (start_ms, end_ms, counted_ms) VALUES ($1, $2, $3)"
        " ON CONFLICT DO NOTHING RETURNING end_ms",
        start_ms,
        start_ms + settings.max_minutes * 60_000,
        work.now_ms,
    )
    if end_ms:
        await work.play_public_moment("koth-start", -(-settings.hold_seconds // 60))
    return end_ms or 0


async def cancel(work: UnitOfWork, running: Round) -> None:
    over = "UPDATE koth_rounds SET (gang, is_over) = (0, true) WHERE start_ms = $1"
    await work.tx.execute(over, running.start_ms)
    await work.play_public_moment("koth-over")


async def advance(work: UnitOfWork, before: Round) -> Round | None:
    """Bring a round up to now and return it, or return None once it is over."""
    present = await _present(work)
    hold_ms = work.config[KothSettings].hold_seconds * 1000
    after = rules.advanced(before, None if present is None else set(present), work.now_ms, hold_ms)
    await work.tx.execute(
        "UPDATE koth_rounds SET (gang, held_ms, is_contested, is_ticking, counted_ms, is_over)"
        " = ($2, $3, $4, $5, $6, $7) WHERE start_ms = $1",
        after.start_ms,
        after.gang,
        after.held_ms,
        after.is_contested,
        after.is_ticking,
        after.counted_ms,
        after.is_over,
    )
    in_the_zone = (holder for members in (present or {}).values() for holder in members)
    await deeds.record(work, in_the_zone, "event", f"koth:{after.start_ms}")
    holders = (present or {}).get(after.gang, {})
    if after.is_over:
        await _finish(work, after.gang, holders)
        return None
    if after.gang not in (0, before.gang):
        tag = Names.as_typed(await tag_of(work, after.gang))
        await work.play_public_moment("koth-control", by=", ".join(holders.values()), what=tag)
    return after


async def tag_of(work: UnitOfWork, gang: int) -> str:
    return await work.tx.fetchval("SELECT tag FROM gangs WHERE holder = $1", gang) or ""


async def _present(work: UnitOfWork) -> Present | None:
    """Return who is in the zone, or None if no game server has reported recently.

    A game server speaks only for its own players, who must be in the zone's world, and
    not frozen.
    """
    since_ms = work.now_ms - rules.FRESH_MS
    if not await work.tx.fetchval("SELECT count(*) FROM koth_reports WHERE at_ms >= $1", since_ms):
        return None
    rows = await work.tx.fetch(
        f"""
        SELECT gang, holder, name FROM koth_reports r
        JOIN sessions s ON s.server = r.server AND s.id = ANY(r.sessions)
        JOIN gang_members USING (holder) JOIN players USING (holder)
        WHERE at_ms >= $1 AND NOT {is_frozen("holder")} AND $2::text IS NOT DISTINCT FROM (
            SELECT space FROM whereabouts w WHERE w.session = s.id
        ) ORDER BY name
        """,
        since_ms,
        work.config[KothSettings].zone.world,
    )
    present: Present = defaultdict(dict)
    for gang, holder, name in rows:
        present[gang][holder] = name
    return present


async def _finish(work: UnitOfWork, gang: int, winners: dict[int, str]) -> None:
    if not (tag := await record_koth_win(work.tx, gang)):
        await work.play_public_moment("koth-over")
        return
    settings = work.config[KothSettings]
    each = dict(worth(work.game, *reward) for reward in settings.player_rewards.items())
    bank = dict(worth(work.game, *reward) for reward in settings.bank_rewards.items())
    await work.ledger.lock([gang, *winners])
    holdings = await work.ledger.holdings_of_each([gang, *winners])
    paid = [holder for holder in winners if holdings[holder][BLOCKS] >= settings.min_blocks]
    for holder, prize in {gang: bank, **dict.fromkeys(paid, each)}.items():
        if moves := [
            Move(holder, a, min(n, holdings[holder].room_for(a))) for a, n in prize.items()
        ]:
            await work.ledger.post("koth", moves, despite_freeze=True)
    if each:
        await work.tell(paid, Phrase("koth.prize", prize=quantities(work.game, each)))
        await work.tell(winners.keys() - paid, Phrase("koth.too-new", needed=settings.min_blocks))
    await work.play_public_moment(
        "koth-won", by=", ".join(winners.values()), what=Names.as_typed(tag)
    )
