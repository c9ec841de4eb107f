"""Operators list, revoke, restore and reassign orders through these calls of OrderService."""

import contextlib
from uuid import UUID

from minecake.admin.v1 import orders_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GrantRequest
from minecake.base.refusal import Reason, Refused
from minecake.ledger import assets
from minecake.players.reading import name_key
from minecake.runtime.operator_lists import PAGE, search_text
from minecake.runtime.operators import OperatorCall, operator_read_route, operator_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.orders import delivery, granting, revoking, rules, store, wording
from minecake_social.orders.rules import Line

_EARLY = f"""
    SELECT source, reference, at_ms AS time_ms FROM order_revocations r WHERE NOT EXISTS (
        SELECT FROM order_lines o WHERE (o.reference, o.source) = (r.reference, r.source)
    ) ORDER BY at_ms DESC LIMIT {PAGE}
"""


async def list_orders(work: UnitOfWork, request: pb.ListOrdersRequest) -> pb.ListOrdersResponse:
    if request.state not in ("", *rules.STATES):
        key = "refusal.unknown-choice"
        refused = Refused(Reason.REASON_BAD_USAGE, key, typed=request.state, choices=rules.STATES)
        raise refused.about("state")
    condition = "id < $1 AND $2 IN ('', state)"
    arguments: list[object] = [request.before or 2**63 - 1, request.state]
    if query := request.query.strip():
        condition += (
            " AND (lower($3) IN (lower(reference), lower(source))"
            " OR name_key = $4 OR holder = $5 OR uuid = $6)"
        )
        arguments += await _readings(work, query)
    else:
        condition += " AND NOT (is_reward AND state = 'delivered')"
    lines = await store.where(work.tx, condition, *arguments, most=PAGE + 1)
    counts = await count_open(work)
    return pb.ListOrdersResponse(
        lines=await wording.messages(work, lines[:PAGE]),
        has_more=len(lines) > PAGE,
        waiting=counts[rules.WAITING],
        blocked=counts[rules.BLOCKED],
        early_revocations=[pb.EarlyRevocation(**row) for row in await work.tx.fetch(_EARLY)],
    )


async def count_open(work: UnitOfWork) -> dict[str, int]:
    rows = await work.tx.fetch(
        "SELECT state, count(*) FROM order_lines"
        " WHERE state IN ('waiting', 'blocked') GROUP BY state"
    )
    return {rules.WAITING: 0, rules.BLOCKED: 0} | {row[0]: row[1] for row in rows}


async def revoke(call: OperatorCall, request: pb.RevokeOrderRequest) -> pb.RevokeOrderResponse:
    await granting.check_source(call, request.source, request.reference)
    outcome = await revoking.revoke(call, request.source, request.reference)
    if not outcome.lines:
        await _check_case(call, request.source, request.reference)
    _log(call, outcome)
    if outcome.taken:
        call.details["amounts"] = assets.listed((a, -n) for a, n in outcome.taken.items())
    return pb.RevokeOrderResponse(
        is_repeat=outcome.is_repeat,
        lines=await wording.messages(call, outcome.lines),
        taken=assets.by_key(outcome.taken.items()),
        owed=assets.by_key(outcome.owed.items()),
    )


async def restore(call: OperatorCall, request: pb.RestoreOrderRequest) -> pb.RestoreOrderResponse:
    key = await granting.check_source(call, request.source, request.reference)
    outcome = await revoking.restore(call, request.source, request.reference)
    for line in [] if outcome.is_repeat else outcome.lines:
        key.check_amount(line.asset, line.amount)
        await key.use_allowance(call, line.asset, line.amount)
    _log(call, outcome)
    lines = await wording.messages(call, outcome.lines)
    return pb.RestoreOrderResponse(is_repeat=outcome.is_repeat, lines=lines)


async def assign(call: OperatorCall, request: pb.AssignOrderRequest) -> pb.AssignOrderResponse:
    lines: list[Line] = []
    for found in await store.where(call.tx, "id = $1", request.id):
        order = await store.lock_order(call, found.source, found.reference)
        lines = [line for line in order if line.id == request.id and line.is_open]
    if not lines:
        raise Refused(Reason.REASON_GONE, "operator.order.not-open", id=str(request.id))
    player = await call.about(request.player)
    moved = await store.update(call.tx, lines[0], holder=player.holder)
    call.details |= {"source": moved.source, "reference": moved.reference}
    [line] = await wording.messages(call, await delivery.deliver(call, [moved]))
    return pb.AssignOrderResponse(line=line)


async def _check_case(work: UnitOfWork, source: str, reference: str) -> None:
    """Refuse to revoke in advance what differs from a known order only by its capitals."""
    alike = "(lower(source), lower(reference)) = (lower($1), lower($2))"
    for line in await store.where(work.tx, alike, source, reference, most=1):
        names = {"source": line.source, "reference": line.reference}
        raise Refused(Reason.REASON_GONE, "operator.order.other-case", **names).about("reference")


async def _readings(work: UnitOfWork, query: str) -> list[object]:
    """Read a query as a reference, a name, a known player and a UUID."""
    text = query if len(query) <= 128 and query.isprintable() else search_text(query)
    holder = uuid = None
    with contextlib.suppress(Refused):
        holder = (await work.players.find(text)).holder
    with contextlib.suppress(ValueError):
        uuid = UUID(text)
    return [text, name_key(text), holder, uuid]


def _log(call: OperatorCall, outcome: revoking.Outcome) -> None:
    call.is_repeat = outcome.is_repeat
    call.holder = next((line.holder for line in outcome.lines if line.holder), None)


ROUTES = [
    operator_route(GrantRequest, granting.grant),
    operator_read_route(pb.ListOrdersRequest, list_orders),
    operator_route(pb.RevokeOrderRequest, revoke),
    operator_route(pb.RestoreOrderRequest, restore),
    operator_route(pb.AssignOrderRequest, assign),
]
