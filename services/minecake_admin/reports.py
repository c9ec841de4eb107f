"""These reports have a part from each feature that provides one."""

from google.protobuf.message import Message

from minecake.admin.v1.endgame_pb2 import GetEndgameRequest, GetEndgameResponse
from minecake.admin.v1.social_pb2 import GetSocialRequest, GetSocialResponse
from minecake.config.systems import switches
from minecake.runtime.operator_views import ReportPart
from minecake.runtime.routes import transaction_route
from minecake.runtime.unit_of_work import UnitOfWork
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


async def _fill(work: UnitOfWork, request: Message, response: Message) -> None:
    for part in work.config.registry.all(ReportPart):
        if isinstance(request, part.request):
            await part.fill(work, request, response)


ROUTES = [
    transaction_route(GetEndgameRequest, get_systems),
    transaction_route(GetSocialRequest, get_social),
]
