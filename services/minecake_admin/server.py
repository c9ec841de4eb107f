"""The admin port serves the API to keys, and the console to accounts."""

import functools

from aiohttp import web

from minecake.infra.environment import SetupError
from minecake.infra.http import listening
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake_admin import dispatch
from minecake_admin.access import keys
from minecake_admin.console import site

MAX_REQUEST_BYTES = 6 * 1024 * 1024
"""This leaves room for a file of 4 MiB in base 64."""


async def start(runtime: Runtime) -> None:
    environment = runtime.environment
    if not environment.admin_keys:
        raise SetupError("MINECAKE_ADMIN_KEYS: the admin service needs at least one key")

    async def admit(request: web.Request) -> connect.Dispatch:
        caller = await keys.caller_with(runtime, connect.key_of(request))
        return functools.partial(dispatch.dispatch, runtime, caller)

    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    calls = connect.handler(runtime, dispatch.PACKAGE, MAX_REQUEST_BYTES, admit)
    app.router.add_route("*", r"/{service:minecake\.[^/]*}/{method}", calls)
    site.add_to(app, runtime)
    runtime.url = await runtime.listeners.enter_async_context(
        listening(app, environment.host, environment.port)
    )
