"""A vote is rewarded once its site and its player are known, through orders of its own."""

from prometheus_client import Counter

from minecake.base.phrases import Phrase
from minecake.config.systems import is_on
from minecake.infra.database import try_lock
from minecake.players.sanctions import is_frozen
from minecake.runtime.local_time import day_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.orders import store as orders
from minecake_social.orders.rules import package
from minecake_social.votes import rules, store
from minecake_social.votes.settings import Party, VotesSettings

SOURCE = "votifier"

_PARTIES = Counter("minecake_vote_parties", "Vote parties that were reached")


async def reward_one_vote(work: UnitOfWork) -> bool:
    """Tell whether there was one. Replicas take turns, since all votes count towards one party."""
    settings = work.config[VotesSettings]
    sites = settings.by_service()
    if not (sites and is_on(work.config, "votes") and await try_lock(work.tx, "votes")):
        return False
    if (vote := await store.claim_next(work.tx, list(sites))) is None:
        return False
    number, service, at_ms, holder = vote
    site = settings.sites[sites[service]]
    before = await store.voter(work.tx, holder)
    after = before.after_voting(day_of(work.config, at_ms))
    await store.save_voter(work.tx, holder, after)

    await work.tell([holder], Phrase("vote.thanks", site=site.name, streak=after.streak))
    if key := site.package or settings.package:
        await orders.add_rewards(work, SOURCE, f"vote-{number}", [holder], package(key))
    for days, key in rules.streak_packages(settings, before, after).items():
        await orders.add_rewards(work, SOURCE, f"streak-{days}-{number}", [holder], package(key))
    if settings.party:
        await _count_for_the_party(work, settings.party, number)
    return True


async def _count_for_the_party(work: UnitOfWork, party: Party, vote: int) -> None:
    votes = await store.party_votes(work.tx) + 1
    await store.save_party_votes(work.tx, votes if votes < party.votes else 0)
    if votes >= party.votes:
        online = await work.tx.fetch(f"SELECT holder FROM sessions WHERE NOT {is_frozen('holder')}")
        guests = [holder for (holder,) in online]
        await orders.add_rewards(work, SOURCE, f"party-{vote}", guests, package(party.package))
        await work.play_public_moment("vote-party", party.votes)
        _PARTIES.inc()
