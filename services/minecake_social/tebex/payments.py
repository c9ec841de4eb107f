"""Tebex retries, and promises no order, so each webhook means the same whenever it arrives."""

import contextlib
from typing import Any
from uuid import UUID

from pydantic import ValidationError

from minecake.players.reading import MAX_NAME_LENGTH
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.listeners.outcomes import printable
from minecake_social.orders import receiving, revoking, rules, store
from minecake_social.orders.rules import Wanted
from minecake_social.tebex.payloads import COMPLETE, Payment, Transaction, Username, Webhook
from minecake_social.tebex.settings import TebexSettings

SOURCE = "tebex"

_OF_A_SUBSCRIPTION = {
    "recurring-payment.started": "initial_payment",
    "recurring-payment.renewed": "last_payment",
}
"""That payment may also come as a `payment.completed`, with the same transaction id."""
_OUTCOMES = {
    "payment.refunded": "refunded",
    "payment.dispute.opened": "disputed",
    "payment.dispute.won": "won",
    "payment.dispute.lost": "lost",
}


async def apply(work: UnitOfWork, webhook: Webhook) -> str:
    """Record a webhook, and return its outcome. A refund that names no payment raises."""
    if webhook.type == "payment.completed":
        return await _receive(work, webhook, webhook.subject)
    if part := _OF_A_SUBSCRIPTION.get(webhook.type):
        subscription = webhook.subject if isinstance(webhook.subject, dict) else {}
        if part == "initial_payment" and not subscription.get(part):  # it is a free trial
            return "ignored"
        return await _receive(work, webhook, subscription.get(part))
    if outcome := _OUTCOMES.get(webhook.type):
        transaction = Transaction.model_validate(webhook.subject).transaction_id
        return await _settle(work, transaction, outcome)
    return "ignored"


async def _receive(work: UnitOfWork, webhook: Webhook, subject: Any) -> str:
    reference = webhook.id
    try:
        reference = Transaction.model_validate(subject).transaction_id
        payment = Payment.model_validate(subject)
    except ValidationError:
        wanted = [Wanted(None, "", rules.UNREADABLE, 1)]
    else:
        if webhook.type in _OF_A_SUBSCRIPTION and payment.status.id != COMPLETE:
            return "ignored"
        buyer = payment.customer.username
        wanted = [
            Wanted(*_named(work, one.username, buyer), rules.product(one.id), one.quantity)
            for one in payment.products
        ]
    received = await receiving.receive(work, SOURCE, reference, wanted)
    return "repeat" if received.is_repeat else "accepted"


def _named(work: UnitOfWork, *users: Username | None) -> tuple[UUID | None, str]:
    """Return the UUID and the name of the first of these users who has either."""
    user = next((one for one in users if one and (one.id or one.username)), Username())
    name = printable(user.username or "", MAX_NAME_LENGTH)
    if work.config[TebexSettings].find_players_by == "uuid" or not name:
        with contextlib.suppress(ValueError):
            return UUID(user.id or ""), name
    return None, name


async def _settle(work: UnitOfWork, transaction: str, outcome: str) -> str:
    """Revoke or restore a payment, by all that Tebex has said of it so far."""
    await store.lock_order(work, SOURCE, transaction)
    if not await work.tx.fetchval(
        "INSERT INTO tebex_outcomes (transaction, outcome) VALUES ($1, $2)"
        " ON CONFLICT DO NOTHING RETURNING true",
        transaction,
        outcome,
    ):
        return "repeat"
    is_won = "SELECT true FROM tebex_outcomes WHERE (transaction, outcome) = ($1, 'won')"
    if outcome == "won":
        await revoking.restore(work, SOURCE, transaction, only_if_provisional=True)
    elif outcome != "disputed":
        await revoking.revoke(work, SOURCE, transaction)
    elif not await work.tx.fetchval(is_won, transaction):
        await revoking.revoke(work, SOURCE, transaction, is_provisional=True)
    return "accepted"
