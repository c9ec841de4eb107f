"""Each webhook has a job of its own, which holds no connection to Postgres while it waits.

A message leaves its queue only once it is answered, so a crash in between sends it again.
"""

import contextlib
import json
import math
from email.utils import parsedate_to_datetime

import aiohttp
from prometheus_client import Counter
from yarl import URL

from minecake.runtime.core import Runtime
from minecake_social.webhooks import rules, store
from minecake_social.webhooks.rules import Verdict
from minecake_social.webhooks.settings import WebhooksSettings
from minecake_social.webhooks.variables import WebhookVariables, lack_of

TIMEOUT_SECONDS = 10
_CLAIM_MS = (TIMEOUT_SECONDS + 5) * 1000
_MOST_READ = 4096

_REQUESTS = Counter("minecake_webhook_requests", "Requests, by outcome", ["webhook", "outcome"])


async def start(runtime: Runtime) -> None:
    variables = runtime.environment.of_feature(WebhookVariables)
    if not variables.webhook_urls:
        return
    http = await runtime.after_jobs.enter_async_context(
        aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            headers={"Content-Type": "application/json", "User-Agent": "MineCake"},
            cookie_jar=aiohttp.DummyCookieJar(),
        )
    )
    for key in variables.webhook_urls:
        runtime.every(0.5, _Sender(runtime, http, key, variables).send_webhooks)


class _Sender:
    def __init__(
        self, runtime: Runtime, http: aiohttp.ClientSession, key: str, variables: WebhookVariables
    ) -> None:
        self._runtime = runtime
        self._http = http
        self._key = key
        self._url = URL(str(variables.webhook_urls[key]))
        self._secret = variables.webhook_secrets.get(key, b"")
        store.DROPPED.labels(key)
        for outcome in ("sent", "rejected", "limited", "failed"):
            _REQUESTS.labels(key, outcome)

    async def send_webhooks(self) -> None:
        while await self._send_next():
            pass

    async def _send_next(self) -> bool:
        runtime, key = self._runtime, self._key
        webhook = runtime.config.current[WebhooksSettings].webhooks.get(key)
        if webhook is None or lack_of(runtime.environment, key, webhook):
            return False
        async with runtime.database.transaction() as tx:
            claimed = await store.claim(tx, key, runtime.clock.now_ms(), _CLAIM_MS)
        if claimed is None:
            return False
        queued, failures = claimed
        if webhook.format == "discord":
            count, body = rules.for_discord([one.message for one in queued])
            # Without `wait`, Discord answers before it knows whether the message was saved.
            verdict = await self._post(self._url.update_query(wait="true"), body, {}, failures)
        else:
            count, body = 1, rules.as_json(queued[0].message)
            message_id = f"msg_{queued[0].token.hex}"
            headers = rules.signed_headers(message_id, runtime.clock.now_ms(), body, self._secret)
            verdict = await self._post(self._url, body, headers, failures)
        _REQUESTS.labels(key, verdict.outcome).inc()
        async with runtime.database.transaction() as tx:
            ids = [one.id for one in queued[:count]]
            await store.record(tx, key, ids, verdict, runtime.clock.now_ms())
        return not verdict.wait_ms

    async def _post(self, url: URL, body: bytes, headers: dict[str, str], failures: int) -> Verdict:
        """Send one request. An error's own words are never kept, since they may hold the URL."""
        try:
            async with self._http.post(
                url, data=body, headers=headers, allow_redirects=False
            ) as response:
                return rules.verdict(response.status, await self._asked_wait(response), failures)
        except TimeoutError:
            error = "timeout"
        except aiohttp.ClientSSLError:
            error = "certificate"
        except (aiohttp.ClientError, OSError):
            error = "unreachable"
        return Verdict("failed", rules.backoff_ms(failures), error)

    async def _asked_wait(self, response: aiohttp.ClientResponse) -> float | None:
        """Return the longest of the waits that an answer asks for, in seconds."""
        asked: list[object] = [response.headers.get("Retry-After")]
        if response.headers.get("X-RateLimit-Remaining") == "0":
            asked.append(response.headers.get("X-RateLimit-Reset-After"))
        if response.status == 429:
            with contextlib.suppress(ValueError, LookupError, TypeError, RecursionError):
                asked.append(json.loads(await response.content.read(_MOST_READ))["retry_after"])
        now_seconds = self._runtime.clock.now_ms() / 1000
        waits = (_seconds_in(str(one), now_seconds) for one in asked if one is not None)
        return max((wait for wait in waits if 0 < wait < math.inf), default=None)


def _seconds_in(text: str, now_seconds: float) -> float:
    """Read a number of seconds, or the date that Retry-After may also be."""
    with contextlib.suppress(ValueError):
        return float(text)
    with contextlib.suppress(ValueError, OverflowError):
        return parsedate_to_datetime(text).timestamp() - now_seconds
    return 0
