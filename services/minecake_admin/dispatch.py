"""Every operator's call passes here, from the API or the console.

Its scope is checked, then it runs in this service or goes to the one that owns what it changes.
"""

from google.protobuf.message import Message

from minecake.admin.v1 import books_pb2, scope_pb2
from minecake.base.api import methods_of, scope_name
from minecake.infra import subjects
from minecake.internal.v1.operators_pb2 import SignedRequest
from minecake.runtime.core import Runtime
from minecake_admin import access, books, catalogue, live, players, reports
from minecake_admin.access.callers import Caller

PACKAGE = "minecake.admin.v1"

METHODS = {method.input_type.full_name: method for method in methods_of(PACKAGE)}

_OWN_ROUTES = {
    route.subject: route
    for feature in (access, books, catalogue, live, players, reports)
    for route in feature.ROUTES
}


async def dispatch(runtime: Runtime, caller: Caller, request: Message) -> bytes:
    caller.check(scope_for(request))
    subject = subjects.call(type(request))
    signed = SignedRequest(operator=caller.name, request=request.SerializeToString())
    if route := _OWN_ROUTES.get(subject):
        given: Message = signed if route.request is SignedRequest else request
        answer: bytes = await route.run(runtime, given)
        return answer
    return await runtime.bus.call(subject, signed)


def scope_for(request: Message) -> str:
    if isinstance(request, books_pb2.ExportCsvRequest) and "players" in request.table.lower():
        return "data"
    options = METHODS[request.DESCRIPTOR.full_name].GetOptions()
    return scope_name(options.Extensions[scope_pb2.scope])  # type: ignore[index]
