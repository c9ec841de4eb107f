"""This listener answers 200 only once a webhook is in Postgres, so that Tebex resends the rest."""

import asyncio
import logging

from aiohttp import web
from pydantic import ValidationError

from minecake.infra import outages
from minecake.infra.environment import Environment, Keys, Port, Variables
from minecake.infra.http import listening
from minecake.runtime.core import Runtime
from minecake_social.listeners.outcomes import Listener, Tally
from minecake_social.tebex import payloads, payments

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 256 * 1024
_READ_SECONDS = 10
_STATUSES = {
    **dict.fromkeys(["accepted", "validated", "repeat", "ignored"], 200),
    "malformed": 400,
    "wrong-signature": 401,
    "too-large": 413,
    "busy": 503,
}


class TebexVariables(Variables):
    tebex_secrets: Keys = ()
    tebex_host: str = ""
    tebex_port: Port = 8472


def port_of(environment: Environment) -> int:
    variables = environment.of_feature(TebexVariables)
    return variables.tebex_port if variables.tebex_secrets else 0


LISTENER = Listener("tebex", port_of, list(_STATUSES))


async def start(runtime: Runtime) -> None:
    variables = runtime.environment.of_feature(TebexVariables)
    if not variables.tebex_secrets:
        return
    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.router.add_post("/{path:.*}", _Endpoint(runtime, variables).answer)
    host = variables.tebex_host or runtime.environment.host
    url = await runtime.listeners.enter_async_context(listening(app, host, variables.tebex_port))
    log.info("listening for Tebex", extra={"url": url})


class _Endpoint:
    def __init__(self, runtime: Runtime, variables: TebexVariables) -> None:
        self._runtime = runtime
        self._secrets = variables.tebex_secrets
        self._tally = Tally(runtime, LISTENER)

    async def answer(self, request: web.Request) -> web.Response:
        outcome, webhook = await self._take(request)
        self._tally.count(outcome, f"{webhook.type} {webhook.id}" if webhook else "")
        if webhook and _STATUSES[outcome] == 200:
            return web.json_response({"id": webhook.id})
        return web.json_response({"error": outcome}, status=_STATUSES[outcome])

    async def _take(self, request: web.Request) -> tuple[str, payloads.Webhook | None]:
        if (request.content_length or 0) > MAX_BODY_BYTES:
            return "too-large", None
        try:
            async with asyncio.timeout(_READ_SECONDS):
                body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            return "too-large", None
        except (web.RequestPayloadError, OSError):
            return "malformed", None
        if not payloads.is_signed(body, request.headers.get("X-Signature", ""), self._secrets):
            return "wrong-signature", None
        webhook = None
        try:
            webhook = payloads.Webhook.model_validate_json(body)
            if webhook.type == "validation.webhook":
                return "validated", webhook
            async with self._runtime.work() as work:
                outcome = await payments.apply(work, webhook)
        except ValidationError:
            return "malformed", webhook
        except Exception as error:
            outages.report("tebex", error)
            return "busy", webhook
        return outcome, webhook
