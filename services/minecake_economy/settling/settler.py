"""The settler credits the backlog, either to everyone in turn or to one holder at once."""

import asyncio
import itertools
from collections.abc import Sequence

import numpy as np
from prometheus_client import Gauge

from minecake.base.columns import pack
from minecake.base.periods import day_at
from minecake.infra import throttle
from minecake.internal.v1.bus_pb2 import Unpaid
from minecake.internal.v1.inbox_pb2 import Harvest
from minecake.internal.v1.swings_pb2 import GainColumn, Gains
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.runtime import deeds
from minecake.runtime.core import Runtime
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.autosell import summary
from minecake_economy.settling import pages, rules, store
from minecake_economy.settling.backlog import Backlog
from minecake_economy.settling.pages import Page
from minecake_economy.settling.rules import UnpaidGain

INCOME = "mining"
HOLDERS_AT_ONCE = 125
IDS_KEPT_MS = 15 * 60 * 1000
"""Batch ids are kept for this long before the oldest batch of the last sweep.

A resend comes within two minutes.
"""

_LAG = Gauge("minecake_payment_lag_seconds", "The age of the oldest gain that the last sweep paid")


class Settler:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._backlog = Backlog(runtime)
        self._sweeping = asyncio.Lock()

    async def settle_one(self, holder: int) -> None:
        while not await self._backlog.catch_up():
            await asyncio.shield(self.sweep())
        held = self._backlog.pages
        if pages.owed(held, {holder: 0}, list(self._backlog.assets)).sums.any():
            await self._settle([holder], held)

    async def unpaid(self, holders: Sequence[int]) -> Unpaid:
        """Say what settling these holders now would credit them."""
        await self._backlog.catch_up()
        held = self._backlog.pages
        if not (mentioned := set(holders).intersection(pages.holders_in(held))):
            return Unpaid()
        async with self._runtime.database.connection() as connection:
            marks, revisions = await store.marks_and_revisions(connection, mentioned)
        owed = pages.owed(held, marks, list(self._backlog.assets))
        credited, amounts = owed.credits()
        return Unpaid(
            holders=pack(owed.holders),
            revisions=pack(np.array([revisions[holder] for holder in owed.holders.tolist()])),
            assets=credited,
            amounts=pack(amounts),
        )

    async def sweep(self) -> None:
        async with self._sweeping:
            complete = False
            while not complete:
                complete = await self._backlog.catch_up()
                last = self._backlog.last
                await self._settle_all(self._backlog.pages)
                if last:
                    await self._runtime.gains.purge_through(last)

    async def _settle_all(self, held: Sequence[Page]) -> None:
        if not held:
            _LAG.set(0)
            return
        holders = pages.holders_in(held)
        async for piece in throttle.chunks(len(holders), HOLDERS_AT_ONCE):
            turn = piece.start // HOLDERS_AT_ONCE if len(holders) > HOLDERS_AT_ONCE else None
            await self._settle(holders[piece], held, turn)
        oldest_ms = min(page.oldest_ms for page in held)
        async with self._runtime.work() as work:
            await store.forget_before(work.tx, min(oldest_ms, work.now_ms) - IDS_KEPT_MS)
        _LAG.set((self._runtime.clock.now_ms() - oldest_ms) / 1000)

    async def _settle(
        self, holders: Sequence[int], held: Sequence[Page], turn: int | None = None
    ) -> None:
        """Settle these holders. In a sweep that takes several turns, `turn` says which this is."""
        last_ordinal = max(page.last_ordinal for page in held)
        async with self._runtime.work() as work:
            known = await work.ledger.lock(holders)
            marks = await store.raise_marks(work.tx, holders, last_ordinal, work.now_ms)

            def unpaid_in(some: Sequence[Page]) -> Sequence[UnpaidGain]:
                return pages.owed(some, marks, list(self._backlog.assets)).gains()

            def not_frozen(gains: Sequence[UnpaidGain]) -> list[UnpaidGain]:
                return [gain for gain in gains if not known.get(gain.holder)]

            unpaid = unpaid_in(held)
            left = await credit(work, [gain for gain in unpaid if gain.holder in known])
            await store.record_taxes(work.tx, pages.taxes_owed(held, marks), work.now_ms)
            await _emit_harvest(work, not_frozen(unpaid), max(page.newest_ms for page in held))
            for same_day in _by_day(work, held):
                gains = unpaid if len(same_day) == len(held) else unpaid_in(same_day)
                await _emit_deeds(work, not_frozen(gains), same_day, turn)
            left += rules.credits(gain for gain in unpaid if gain.holder not in known)
            for move in left:
                await _park(work, move, f"{move.holder} {move.asset} {last_ordinal}")


async def credit(work: UnitOfWork, unpaid: Sequence[UnpaidGain]) -> list[Move]:
    """Credit the gains, and return what could not be credited.

    A currency stops at its cap, and autosell stops with it.
    """
    over = await work.ledger.credit_income(INCOME, rules.credits(unpaid) + rules.finds(unpaid))
    over = [move for move in over if move.asset != assets.TOKENS_MINED]  # it just stops counting
    full = {move.holder for move in over if move.asset == assets.COOKIES}
    sold = (gain for gain in unpaid if gain.proceeds and gain.holder not in full)
    await summary.tally(work, ((gain.holder, gain.amount, gain.proceeds) for gain in sold))
    left = [move for move in over if assets.split(move.asset)[0] != "currency"]
    for holder, asset, _ in set(over) - set(left):
        room = (await work.ledger.holdings(holder)).room_for(asset)
        own = [gain for gain in unpaid if gain.holder == holder]
        found = sum(gain.amount for gain in own if gain.asset == asset)
        instead = [Move(holder, asset, min(found, room))] if found and room else []
        if asset == assets.COOKIES:
            instead += rules.credits((gain for gain in own if gain.proceeds), selling=False)
        left += await work.ledger.credit_income(INCOME, instead)
    return left


async def _emit_harvest(work: UnitOfWork, unpaid: Sequence[UnpaidGain], at_ms: int) -> None:
    if values := rules.base_values(work.game, unpaid):
        await work.emit(Harvest(at_ms=at_ms, values=values))


async def _emit_deeds(
    work: UnitOfWork, unpaid: Sequence[UnpaidGain], same_day: Sequence[Page], turn: int | None
) -> None:
    at_ms = max(page.newest_ms for page in same_day)
    event = deeds.of(at_ms, rules.deeds(work.game, unpaid))
    await work.emit(event, after_ms=rules.deeds_due_ms(at_ms, turn) - work.now_ms)


def _by_day(work: UnitOfWork, held: Sequence[Page]) -> list[list[Page]]:
    """Group the pages, so that after an outage each day still gets what was mined in it."""
    zone = zone_of(work.config)
    grouped = itertools.groupby(held, key=lambda page: day_at(page.newest_ms, zone))
    return [list(same_day) for _, same_day in grouped]


async def _park(work: UnitOfWork, move: Move, key: str) -> None:
    amount = min(move.amount, 2**63 - 1)  # past every cap either way
    holders, amounts = pack(np.array([move.holder])), pack(np.array([amount]))
    column = GainColumn(asset=move.asset, holders=holders, amounts=amounts)
    payload = Gains(batch_id="parked", at_ms=work.now_ms, columns=[column]).SerializeToString()
    cause = f"holder {move.holder} cannot be given {move.amount} of {move.asset}"
    await store.park(work.tx, key, cause, payload, work.now_ms)
