"""A grant is an order of one line, which a shop, a vote site or an operator sends to the API."""

import contextlib
from dataclasses import replace
from uuid import UUID

from minecake.admin.v1 import endgame_pb2 as pb
from minecake.base import amounts
from minecake.base.refusal import Reason, Refused, reading
from minecake.players.reading import MAX_NAME_LENGTH, name_key
from minecake.runtime import api_keys
from minecake.runtime.adjusting import read_amount
from minecake.runtime.operators import OperatorCall
from minecake_social.orders import delivery, receiving, rules, wording
from minecake_social.orders.rules import Line, Wanted
from minecake_social.orders.settings import PackagesSettings

_REASONS = {
    "balance-full": Reason.REASON_BALANCE_FULL,
    "unknown-package": Reason.REASON_UNKNOWN_ITEM,
}


async def grant(call: OperatorCall, request: pb.GrantRequest) -> pb.GrantResponse:
    key = await check_source(call, request.source, request.reference)
    before = await receiving.earlier(call, request.source, request.reference)
    if before and not before.lines:
        call.is_repeat = True
        return pb.GrantResponse(is_repeat=True)
    wanted = await _wanted(call, request)
    if before:
        if not _is_same(before.lines, wanted):
            taken = "operator.order.reference-taken"
            raise Refused(Reason.REASON_ID_REUSED, taken, id=request.reference).about("reference")
        call.is_repeat = True
        lines = before.lines
    else:
        key.check_amount(wanted.asset, wanted.amount)
        received = await receiving.receive(call, request.source, request.reference, [wanted])
        lines = await delivery.deliver(call, received.lines)
        await key.use_allowance(call, wanted.asset, wanted.amount)
        if (problem := lines[0].problem) and not request.pending:
            advice = wording.advice(problem, wanted.asset)
            reason = _REASONS.get(problem, Reason.REASON_NOT_POSSIBLE)
            raise Refused(reason, advice.key, **advice.values).about("asset")
    [line] = await wording.messages(call, lines)
    return pb.GrantResponse(is_repeat=call.is_repeat, line=line)


async def check_source(call: OperatorCall, source: str, reference: str) -> api_keys.ApiKey:
    """Check and log an order's name. Return the caller's key, which may use that source."""
    for field, text in {"source": source, "reference": reference}.items():
        if not receiving.REFERENCE.fullmatch(text):
            raise Refused(Reason.REASON_MALFORMED, "operator.bad-reference").about(field)
    call.details |= {"source": source, "reference": reference}
    key = await api_keys.of_operator(call.tx, call.operator)
    key.check_source(source)
    return key


async def _wanted(call: OperatorCall, request: pb.GrantRequest) -> Wanted:
    typed = request.player.strip()
    named = Wanted(None, typed, "", 0)
    with contextlib.suppress(ValueError):
        named = Wanted(UUID(typed), "", "", 0)
    try:
        named = replace(named, holder=(await call.about(request.player)).holder)
    except Refused:
        is_a_name = 0 < len(typed) <= MAX_NAME_LENGTH and typed.isprintable()
        if not (request.pending and (named.uuid or is_a_name)):
            raise
    if package := api_keys.package_named(request.asset):
        with reading("amount"):
            count = amounts.parse_count(request.amount)
        call.details |= {"package": package, "count": count}
        return replace(named, asset=rules.package(package), amount=count)
    try:
        asset, amount = read_amount(call, request.asset, request.amount)
    except Refused as refused:
        key = request.asset.strip().lower()
        is_unknown = refused.reason == Reason.REASON_UNKNOWN_ITEM
        if is_unknown and key in call.config[PackagesSettings].packages:
            raise Refused(refused.reason, "operator.order.is-a-package", key=key).about(
                "asset"
            ) from None
        raise
    return replace(named, asset=asset, amount=amount)


def _is_same(lines: list[Line], wanted: Wanted) -> bool:
    first = lines[0]
    is_named_alike = (first.uuid, name_key(first.name)) == (wanted.uuid, name_key(wanted.name))
    is_same_player = is_named_alike or (wanted.holder is not None and wanted.holder == first.holder)
    is_same_gift = (first.asset, first.amount) == (wanted.asset, wanted.amount)
    return len(lines) == 1 and is_same_player and is_same_gift
