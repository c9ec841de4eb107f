"""A period is marked as closed in the transaction that pays its prizes, so each is paid once."""

from dataclasses import replace

from minecake.base.periods import LENGTHS, Period, day_at
from minecake.base.phrases import Phrase
from minecake.base.time_units import MINUTE_MS
from minecake.catalogue.prizes import amounts_of
from minecake.config.systems import is_on
from minecake.infra import inbox
from minecake.players.reading import teams_in
from minecake.runtime import deeds, prizes
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.podiums import store
from minecake_economy.podiums.rules import Place, Podium
from minecake_economy.podiums.settings import SCORES, PodiumsSettings

GRACE_MS = 5 * MINUTE_MS
"""What was mined before the end has this long to be settled."""

ON_DEEDS = replace(
    deeds.subscriber(store.count_for_podiums, ["mine", "sell"], system="podiums"),
    topic="Deeds:podiums",
)


async def close_podiums(work: UnitOfWork) -> None:
    """Close the periods that have ended, even long ago, once all their deeds are counted."""
    if not is_on(work.config, "podiums"):
        return
    settled_ms = work.now_ms - GRACE_MS
    if await inbox.has_waiting(work.tx, ON_DEEDS.topic, due_by_ms=settled_ms):
        return
    today = day_at(settled_ms, zone_of(work.config))
    oldest = today - store.KEPT_DAYS + 2
    days = await store.days_with_scores(work.tx, oldest, today - 1)
    periods = {Period.around(length, day) for length in LENGTHS for day in days}
    periods -= await store.closed_since(work.tx, oldest)
    podiums = [
        Podium(period, score, is_gangs)
        for period in sorted(periods)
        if oldest <= period.first_day and period.day_after <= today
        if await store.close(work.tx, period)
        for score in SCORES
        for is_gangs in (False, True)
        if not is_gangs or is_on(work.config, "gangs")
    ]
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
