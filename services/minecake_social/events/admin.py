"""Operators start and stop events."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from minecake.admin.v1 import live_pb2 as pb
from minecake.base.refusal import Reason, Refused, reading
from minecake.infra.database import lock
from minecake.modifiers.events import Event
from minecake.runtime.operators import OperatorCall, operator_route, read_period
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.spaces import active_world
from minecake_social.events import schedule
from minecake_social.events.settings import EventEntry


@dataclass(frozen=True)
class EventStopped:
    """This runs in the transaction in which an operator stops an event."""

    follow: Callable[[UnitOfWork, Event], Awaitable[None]]


async def start_event(call: OperatorCall, request: pb.StartEventRequest) -> pb.StartEventResponse:
    with reading("world"):
        space = request.world and active_world(call.config, request.world).key
    multiplier, minutes = read_period(request.multiplier, request.minutes)
    entry = EventEntry(multiplier=multiplier, seconds=minutes * 60)
    event = await schedule.schedule(call, "operator", call.request_id, entry, space)
    if event is None:
        raise Refused(Reason.REASON_ID_REUSED, id=call.request_id)
    call.details |= {
        "id": event.id,
        "world": space,
        "multiplier": request.multiplier,
        "minutes": minutes,
    }
    return pb.StartEventResponse(event=event.message())


async def stop_event(call: OperatorCall, request: pb.StopEventRequest) -> pb.StopEventResponse:
    await lock(call.tx, "jars")
    event = await schedule.stop(call, request.id)
    if event is None:
        raise Refused(Reason.REASON_GONE, "operator.event-over", id=request.id)
    for stopped in call.config.registry.all(EventStopped):
        await stopped.follow(call, event)
    call.details |= {"id": event.id, "world": event.space, "cause": event.cause}
    return pb.StopEventResponse()


ROUTES = [
    operator_route(pb.StartEventRequest, start_event),
    operator_route(pb.StopEventRequest, stop_event),
]
