"""Boosts for the whole server that an operator starts or stops."""

from dataclasses import replace

from minecake.admin.v1 import endgame_pb2 as pb
from minecake.game.endgame import BoostsSettings
from minecake.game.lookup import entry_by_key
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.modifiers import store
from minecake.modifiers.rules import SERVER, stat_of
from minecake.refusal import Reason, Refused, reading
from minecake.runtime import inbox
from minecake.runtime.operators import OperatorCall, operator_route, read_period
from minecake_economy.boosts import calls


async def start_boost(call: OperatorCall, request: pb.StartBoostRequest) -> pb.StartBoostResponse:
    call.check_on("boosts")
    multiplier, minutes = read_period(request.multiplier, request.minutes)
    with reading("gain"):
        entry_by_key(call.config[BoostsSettings].types, request.gain)
        end_ms = await calls.start(call, SERVER, request.gain, multiplier, minutes)
    fanfare = Milestone(kind="server-boost", at_ms=call.now_ms, player_name="MineCake")
    fanfare.number, fanfare.multiplier, fanfare.gain = minutes * 60, str(multiplier), request.gain
    await inbox.put(call.tx, fanfare, call.now_ms)
    call.details |= {"gain": request.gain, "multiplier": request.multiplier, "minutes": minutes}
    return pb.StartBoostResponse(end_ms=end_ms)


async def stop_boost(call: OperatorCall, request: pb.StopBoostRequest) -> pb.StopBoostResponse:
    boost = (await calls.running(call, SERVER)).get(stat_of(request.gain))
    if boost is None:
        raise Refused(Reason.REASON_GONE, "operator.no-boost", gain=request.gain).about("gain")
    await store.put(call.tx, SERVER, replace(boost, end_ms=boost.start_ms))
    call.touch(SERVER)
    call.details["gain"] = request.gain
    return pb.StopBoostResponse()


ROUTES = [
    operator_route(pb.StartBoostRequest, start_boost),
    operator_route(pb.StopBoostRequest, stop_boost),
]
