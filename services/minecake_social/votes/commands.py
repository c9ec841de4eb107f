"""The /vote command lists the sites and when each can be used again, the streak and the party."""

from collections.abc import Iterator

from minecake.base.phrases import Phrase, duration
from minecake.base.time_units import MINUTE_MS
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.runtime.local_time import day_of
from minecake.runtime.player_views import SharedPlaceholders
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1.reply_pb2 import Reply
from minecake_social.votes import rules, store
from minecake_social.votes.rules import Voter
from minecake_social.votes.settings import VotesSettings


async def list_sites(call: PlayerCall) -> Reply:
    settings = call.config[VotesSettings]
    if not settings.sites:
        return call.translator.reply(Phrase("vote.no-site"))
    last_votes = await store.last_votes(call.tx, call.player)
    lines = [Phrase("vote.title", name=call.player.name)]
    for site in settings.sites.values():
        left_ms = last_votes.get(site.service.lower(), 0) + site.wait_minutes * MINUTE_MS
        if (left_ms := left_ms - call.now_ms) > 0:
            lines.append(Phrase("vote.site-later", site=site.name, time=duration(left_ms)))
        else:
            lines.append(Phrase("vote.site-now", site=site.name, link=site.link))
    lines += _streak_lines(call, await store.voter(call.tx, call.player.holder))
    if settings.party:
        votes = await store.party_votes(call.tx)
        lines.append(Phrase("vote.party", votes=votes, goal=settings.party.votes))
    return call.translator.reply(*lines)


def _streak_lines(call: PlayerCall, voter: Voter) -> Iterator[Phrase]:
    today = day_of(call.config, call.now_ms)
    if streak := voter.streak_on(today):
        yield Phrase("vote.streak" if voter.last_day >= today else "vote.keep-streak", days=streak)
    if days := rules.days_to_next_package(call.config[VotesSettings], streak):
        yield Phrase("vote.next-reward", days=days)


def _groups(config: Config) -> list[str]:
    return ["vote_party"] if is_on(config, "votes") and config[VotesSettings].party else []


async def _values(work: UnitOfWork, group: str, locale: str) -> dict[str, str]:
    party = work.config[VotesSettings].party
    return {
        "vote_party_votes": str(await store.party_votes(work.tx)),
        "vote_party_goal": str(party.votes if party else 0),
    }


PLACEHOLDERS = SharedPlaceholders(_groups, _values)
