"""Operators replay or discard the gains that were parked."""

from google.protobuf.message import DecodeError

from minecake.admin.v1 import books_pb2 as pb
from minecake.base.refusal import Reason, Refused
from minecake.runtime.operators import OperatorCall, operator_route
from minecake_economy.settling import pages, rules, store
from minecake_economy.settling.settler import credit


async def replay(
    call: OperatorCall, request: pb.ReplayParkedGainsRequest
) -> pb.ReplayParkedGainsResponse:
    numbers = rules.AssetNumbers()
    try:
        batch = rules.Batch.read(await _take(call, request.id, "replayed"), numbers)
    except (DecodeError, ValueError):
        raise _refused(request.id, "are not a batch of gains, and can only be discarded") from None
    page = pages.Page.of({1: batch})
    holders = pages.holders_in([page])
    if unknown := set(holders) - set(await call.ledger.lock(holders)):
        raise _refused(request.id, f"are for holder {min(unknown)}, who does not exist")
    unpaid = pages.owed([page], dict.fromkeys(holders, 0), list(numbers)).gains()
    if left := await credit(call, unpaid):
        holder, asset, amount = left[0]
        raise _refused(request.id, f"hold {amount} of {asset}, too much for holder {holder}")
    return pb.ReplayParkedGainsResponse(credits=len(rules.credits(unpaid)))


async def discard(
    call: OperatorCall, request: pb.DiscardParkedGainsRequest
) -> pb.DiscardParkedGainsResponse:
    await _take(call, request.id, "discarded")
    return pb.DiscardParkedGainsResponse()


async def _take(call: OperatorCall, number: int, outcome: str) -> bytes:
    call.details["id"] = number
    payload = await store.unpark(call.tx, number, outcome)
    if payload is None:
        raise _refused(number, "do not exist, or were already replayed or discarded")
    return payload


def _refused(number: int, why: str) -> Refused:
    return Refused(Reason.REASON_NOT_POSSIBLE, detail=f"parked gains {number} {why}")


ROUTES = [
    operator_route(pb.ReplayParkedGainsRequest, replay),
    operator_route(pb.DiscardParkedGainsRequest, discard),
]
