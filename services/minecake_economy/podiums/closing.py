"""A period is marked as closed in the transaction that pays its prizes, so each is paid once."""

from minecake.base.periods import LENGTHS, Period
from minecake.base.phrases import Phrase
from minecake.base.time_units import MINUTE_MS
from minecake.catalogue.prizes import amounts_of
from minecake.config.systems import is_on
from minecake.infra import inbox
from minecake.internal.v1.inbox_pb2 import Deeds
from minecake.players.reading import teams_in
from minecake.runtime import prizes
from minecake.runtime.local_time import day_of, zone_of
from minecake.runtime.subscriptions import topic_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.podiums import store
from minecake_economy.podiums.rules import Place, Podium
from minecake_economy.podiums.settings import SCORES, PodiumsSettings

GRACE_MS = 5 * MINUTE_MS
"""What was mined before the end has this long to reach the gains buffer."""


async def close_a_podium(work: UnitOfWork) -> bool:
    """Close the shortest period that is due, even since long ago. Tell whether there was one."""
    if not (is_on(work.config, "podiums") and (due := await _ended(work))):
        return False
    period = min(due, key=lambda one: (LENGTHS.index(one.length), one.first_day))
    if await _is_being_counted(work, period) or not await store.close(work.tx, period):
        return False
    who = (False, True) if is_on(work.config, "gangs") else (False,)
    podiums = [Podium(period, score, is_gangs) for score in SCORES for is_gangs in who]
    settings = work.config[PodiumsSettings]
    winners = [
        (podium, winner)
        for podium in podiums
        for winner in await store.best(work, podium, podium.winners(settings))
    ]
    await work.ledger.lock({winner.holder for _, winner in winners})
    for podium, winner in winners:
        await store.save_winner(work.tx, podium, winner)
        await _pay(work, podium, winner)
    return True


async def _ended(work: UnitOfWork) -> list[Period]:
    """Return the periods that are over, have scores and are not closed."""
    today = day_of(work.config, work.now_ms - GRACE_MS)
    oldest = today - store.KEPT_DAYS + 2
    days = await store.days_with_scores(work.tx, oldest, today - 1)
    periods = {Period.around(length, day) for length in LENGTHS for day in days}
    periods -= await store.closed_since(work.tx, oldest)
    return [one for one in periods if oldest <= one.first_day and one.day_after <= today]


async def _is_being_counted(work: UnitOfWork, period: Period) -> bool:
    """Tell whether some of its mining is still in the gains buffer, or then in the inbox."""
    end_ms, gains = period.end_ms(zone_of(work.config)), work.runtime.gains
    state = await gains.state()
    oldest = await gains.numbered(state.first_seq) if state.messages else None
    if oldest and oldest.at_ms < end_ms:
        return True
    return await inbox.has_waiting(
        work.tx, topic_of(Deeds, "podiums"), due_by_ms=end_ms + MINUTE_MS
    )


async def _pay(work: UnitOfWork, podium: Podium, winner: Place) -> None:
    places = podium.prizes(work.config[PodiumsSettings])
    if winner.place > len(places):
        return
    told = [winner.holder]
    if podium.is_gangs:
        members = f"SELECT holder FROM ({teams_in(work.config.registry).query}) t WHERE team = $1"
        told = [holder for (holder,) in await work.tx.fetch(members, winner.holder)]
    amounts = amounts_of(places[winner.place - 1], winner.rank)
    if given := await prizes.pay(work, "podium", winner.holder, amounts):
        key = "podium.gang-won" if podium.is_gangs else "podium.won"
        news = Phrase(key, podium=podium.name, place=winner.place, prize=given)
        await work.tell_or_keep(told, news)
