"""What an operator does with parked gains: replay them, or give up on them."""

from google.protobuf.message import DecodeError

from minecake.admin.v1 import admin_pb2 as pb
from minecake.refusal import Reason, Refused
from minecake.runtime.routes import write_route
from minecake.runtime.work import Work
from minecake_economy.settling import rules, store
from minecake_economy.settling.settler import credit


async def replay(work: Work, request: pb.ReplayParkedGainsRequest) -> pb.ReplayParkedGainsResponse:
    numbers = rules.AssetNumbers()
    try:
        batch = rules.Batch.read(await _take(work, request.id, "replayed"), numbers)
    except (DecodeError, ValueError):
        raise _refused(request.id, "are not a batch of gains, and can only be discarded") from None
    holders = rules.holders_in([batch])
    if unknown := set(holders) - set(await work.ledger.lock(holders)):
        raise _refused(request.id, f"are for holder {min(unknown)}, who does not exist")
    debts = rules.owed({1: batch}, dict.fromkeys(holders, 0), list(numbers)) if holders else []
    if left := await credit(work, debts):
        holder, asset, amount = left[0]
        raise _refused(request.id, f"hold {amount} of {asset}, too much for holder {holder}")
    return pb.ReplayParkedGainsResponse(credits=len(rules.credits(debts)))


async def discard(
    work: Work, request: pb.DiscardParkedGainsRequest
) -> pb.DiscardParkedGainsResponse:
    await _take(work, request.id, "discarded")
    return pb.DiscardParkedGainsResponse()


async def _take(work: Work, number: int, outcome: str) -> bytes:
    payload = await store.unpark(work.tx, number, outcome)
    if payload is None:
        raise _refused(number, "do not exist, or were already replayed or discarded")
    return payload


def _refused(number: int, why: str) -> Refused:
    return Refused(Reason.REASON_NOT_POSSIBLE, detail=f"parked gains {number} {why}")


ROUTES = [
    write_route(pb.ReplayParkedGainsRequest, replay),
    write_route(pb.DiscardParkedGainsRequest, discard),
]
