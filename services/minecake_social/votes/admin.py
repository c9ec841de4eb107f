"""Operators see each site's votes, and those that wait for their site or their player."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import integrations_pb2 as pb
from minecake.config.systems import is_on
from minecake.runtime.cards import Card
from minecake.runtime.operator_lists import PAGE
from minecake.runtime.operator_views import counted
from minecake.runtime.operators import operator_read_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.votes import store
from minecake_social.votes.settings import VotesSettings

_WAITING = Gauge("minecake_votes_waiting", "Votes whose site or player is not known")


async def get_votes(work: UnitOfWork, request: pb.GetVotesRequest) -> pb.GetVotesResponse:
    settings = work.config[VotesSettings]
    response = pb.GetVotesResponse()
    rows = await work.tx.fetch("SELECT service, count(*), max(at_ms) FROM votes GROUP BY service")
    counts = {service: (votes, last_ms) for service, votes, last_ms in rows}
    for key, site in settings.sites.items():
        votes, last_ms = counts.get(site.service.lower(), (0, 0))
        response.sites.add(key=key, service=site.service, votes=votes, last_ms=last_ms)
    for service, name, at_ms in await work.tx.fetch(
        f"SELECT service, name, at_ms FROM votes WHERE holder IS NULL ORDER BY 3 DESC LIMIT {PAGE}"
    ):
        cause = "unknown-player" if service in settings.by_service() else "unknown-site"
        if not is_on(work.config, "votes"):
            cause = "votes-off"
        response.waiting.add(service=service, player_name=name, time_ms=at_ms, cause=cause)
    if settings.party:
        response.party_votes = await store.party_votes(work.tx)
        response.party_goal = settings.party.votes
    return response


ROUTES = [operator_read_route(pb.GetVotesRequest, get_votes)]

VIEWS = [
    Card("integrations", Path(__file__).with_name("card.html"), report=pb.GetVotesRequest, row=2),
    counted(_WAITING, "SELECT count(*) FROM votes WHERE holder IS NULL"),
]
