"""These reports have a part from each feature that provides one."""

from google.protobuf.message import Message

from minecake.admin.v1.endgame_pb2 import GetEndgameRequest, GetEndgameResponse
from minecake.admin.v1.engagement_pb2 import GetEngagementRequest, GetEngagementResponse
from minecake.admin.v1.social_pb2 import GetSocialRequest, GetSocialResponse
from minecake.config.model import Config
from minecake.config.systems import switches
from minecake.infra.database import run_in_thread
from minecake.runtime.operator_views import ReportPart
from minecake.runtime.routes import transaction_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.forecast.climb import climb, last_in_reach
from minecake_admin.players.queries import collected


async def get_systems(work: UnitOfWork, request: GetEndgameRequest) -> GetEndgameResponse:
    response = GetEndgameResponse(systems=switches(work.config))
    await _fill(work, request, response)
    for row in await work.tx.fetch(
        "SELECT kind, key, count(*) AS players, avg(level)::float8 AS mean_level"
        f" FROM ({collected(work.config)}) owned"
        " GROUP BY kind, key ORDER BY kind, players DESC, key"
    ):
        response.uptake.add(**row)
    return response


async def get_social(work: UnitOfWork, request: GetSocialRequest) -> GetSocialResponse:
    response = GetSocialResponse()
    await _fill(work, request, response)
    return response


async def get_engagement(work: UnitOfWork, request: GetEngagementRequest) -> GetEngagementResponse:
    """List the ranks with their forecast, for features to add what players really did."""
    hours = await run_in_thread(work.tx, lambda: work.config.derive(_forecast_hours))
    response = GetEngagementResponse()
    for rank in work.game.ranks[1:]:
        response.ranks.add(key=rank.key, forecast_hours=hours.get(rank.key))
    await _fill(work, request, response)
    return response


def _forecast_hours(config: Config) -> dict[str, float]:
    return {step.key: step.total_hours_median for step in climb(config, last_in_reach(config))}


async def _fill(work: UnitOfWork, request: Message, response: Message) -> None:
    for part in work.config.registry.all(ReportPart):
        if isinstance(request, part.request):
            await part.fill(work, request, response)


ROUTES = [
    transaction_route(GetEndgameRequest, get_systems),
    transaction_route(GetSocialRequest, get_social),
    transaction_route(GetEngagementRequest, get_engagement),
]
