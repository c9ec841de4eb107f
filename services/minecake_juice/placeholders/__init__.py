"""Game servers ask for the placeholders that are the same for every player."""

from minecake.config.texts import locale_for
from minecake.runtime.features import Feature
from minecake.runtime.player_views import SharedPlaceholders
from minecake.runtime.routes import transaction_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1 import placeholder_pb2 as pb


async def get_placeholders(
    work: UnitOfWork, request: pb.GetPlaceholdersRequest
) -> pb.GetPlaceholdersResponse:
    prefixes = tuple(request.prefixes) or ("",)
    response = pb.GetPlaceholdersResponse()
    for shared in work.config.registry.all(SharedPlaceholders):
        for group in shared.groups(work.config):
            if group.startswith(prefixes) or any(one.startswith(group) for one in prefixes):
                values = await shared.values(work, group, locale_for(request.locale))
                response.values.update({k: v for k, v in values.items() if k.startswith(prefixes)})
    return response


FEATURE = Feature(__name__, routes=[transaction_route(pb.GetPlaceholdersRequest, get_placeholders)])
