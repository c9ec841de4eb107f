"""Operators see how each webhook fares, and send it a test."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import integrations_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.lookup import entry_by_key
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import Measure, Readings
from minecake.runtime.operators import OperatorCall, operator_read_route, operator_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.webhooks import messages, store
from minecake_social.webhooks.settings import WebhooksSettings
from minecake_social.webhooks.variables import WebhookVariables, lack_of

_WAITING = Gauge("minecake_webhook_waiting", "Messages that are not sent yet", ["webhook"])


async def get_webhooks(work: UnitOfWork, request: pb.GetWebhooksRequest) -> pb.GetWebhooksResponse:
    environment = work.runtime.environment
    webhooks = work.config[WebhooksSettings].webhooks
    waiting = await _count_waiting(work)
    response = pb.GetWebhooksResponse()
    for key, webhook in webhooks.items():
        row = await work.tx.fetchrow(
            "SELECT failures, next_try_ms, dropped, last_sent_ms, last_error, last_error_ms"
            " FROM webhooks WHERE key = $1",
            key,
        )
        state = dict(row or {})
        is_failing = bool(state.pop("failures", 0))
        if not is_failing:
            state.pop("next_try_ms", 0)
        response.webhooks.add(
            key=key,
            format=webhook.format,
            events=webhook.events,
            state=lack_of(environment, key, webhook) or ("failing" if is_failing else "ready"),
            waiting=int(waiting[key,]),
            **state,
        )
    for key in environment.of_feature(WebhookVariables).webhook_urls.keys() - webhooks.keys():
        response.webhooks.add(key=key, state="not-in-settings")
    return response


async def send_test(call: OperatorCall, request: pb.TestWebhookRequest) -> pb.TestWebhookResponse:
    key = call.details["name"] = request.webhook.strip().lower()
    with reading("webhook"):
        webhook = entry_by_key(call.config[WebhooksSettings].webhooks, key)
    if lack := lack_of(call.runtime.environment, key, webhook):
        raise Refused(Reason.REASON_NOT_POSSIBLE, f"operator.webhook.{lack}", key=key)
    message = messages.message_of(call, webhook.language, Phrase("webhook.test"), call.now_ms, {})
    await store.add(call, key, message)
    await store.try_again_now(call.tx, key)
    return pb.TestWebhookResponse()


async def _count_waiting(work: UnitOfWork) -> Readings:
    rows = await work.tx.fetch("SELECT webhook, count(*) FROM webhook_messages GROUP BY webhook")
    counts = {row[0]: row[1] for row in rows}
    return {(key,): counts.get(key, 0) for key in work.config[WebhooksSettings].webhooks}


ROUTES = [
    operator_read_route(pb.GetWebhooksRequest, get_webhooks),
    operator_route(pb.TestWebhookRequest, send_test),
]

VIEWS = [
    Card(
        "integrations",
        Path(__file__).with_name("card.html"),
        [Action("test", pb.TestWebhookRequest, ["webhook"], "webhook-tested")],
        report=pb.GetWebhooksRequest,
        row=3,
    ),
    Measure(_WAITING, _count_waiting),
]
