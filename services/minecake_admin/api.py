"""Serves AdminService. Its own routes stay off the bus; the others go to their service."""

from aiohttp import web
from google.protobuf.message import Message

from minecake.runtime import connect, subjects
from minecake.runtime.core import Runtime
from minecake.runtime.environment import SetupError
from minecake.runtime.features import Feature
from minecake.runtime.http import listening
from minecake_admin import books, configuration

MAX_REQUEST_BYTES = 4 * 1024 * 1024

_ROUTES = {route.request: route for route in (*books.ROUTES, *configuration.ROUTES)}


async def start(runtime: Runtime) -> None:
    environment = runtime.environment
    if not environment.admin_keys:
        raise SetupError("MINECAKE_ADMIN_KEYS: the admin service needs at least one key")

    async def dispatch(request: Message) -> bytes:
        if route := _ROUTES.get(type(request)):
            return await route.run(runtime, request)
        return await runtime.bus.call(subjects.call(type(request)), request)

    app = connect.application(
        runtime, "minecake.admin.v1", environment.admin_keys, MAX_REQUEST_BYTES, dispatch
    )
    app.router.add_get("/", _signpost)
    runtime.url = await runtime.doors.enter_async_context(
        listening(app, environment.host, environment.port)
    )


async def _signpost(_: web.Request) -> web.Response:
    return web.Response(text="MineCake's admin API. `minecake admin --help` says how to use it.\n")


FEATURE = Feature(start=start)
