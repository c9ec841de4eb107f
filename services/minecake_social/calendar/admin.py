"""Operators read the calendar, plan entries and cancel them."""

import itertools
from datetime import date
from pathlib import Path

from minecake.admin.v1 import calendar_pb2 as pb
from minecake.base.clock import to_datetime
from minecake.base.refusal import Reason, Refused
from minecake.infra.database import lock
from minecake.runtime.cards import Action, Card
from minecake.runtime.local_time import zone_of
from minecake.runtime.operator_views import in_each_language
from minecake.runtime.operators import OperatorCall, operator_read_route, operator_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.boosts.settings import BoostsSettings
from minecake_social.calendar import listing, planning, store
from minecake_social.calendar.store import Planned

MOST_PLANNED = 200
_MOST_DAYS = 62
_MOST_OCCURRENCES = 5000


async def get_calendar(work: UnitOfWork, request: pb.GetCalendarRequest) -> pb.GetCalendarResponse:
    entries = await store.entries(work)
    response = pb.GetCalendarResponse(
        time_zone=str(zone_of(work.config)), entries=[_message(work, one) for one in entries]
    )
    days = min(request.days or 14, _MOST_DAYS)
    planned = [one.entry for one in entries if not one.entry.timing.every.is_frequent]
    found = listing.occurrences(work, planned, days, most_of_each=24 * days + 2)
    for dated in found[:_MOST_OCCURRENCES]:
        response.occurrences.add(
            kind=dated.kind,
            texts=in_each_language(work.config, dated.what),
            start_ms=dated.start_ms,
            end_ms=dated.end_ms,
            start_local=_local(work, dated.start_ms),
            end_local=_local(work, dated.end_ms),
        )
    return response


async def plan(call: OperatorCall, request: pb.PlanEntryRequest) -> pb.PlanEntryResponse:
    entry = planning.entry_of(call, request)
    await lock(call.tx, store.LOCK)
    coming = [one for one in await store.entries(call) if one.id and store.next_start(call, one)]
    for twin in (one for one in coming if one.entry.model_dump() == entry.model_dump()):
        raise Refused(Reason.REASON_NOT_POSSIBLE, "operator.calendar.twice", id=str(twin.id))
    if len(coming) >= MOST_PLANNED:
        raise Refused(Reason.REASON_TOO_MANY, "operator.calendar.too-many", most=MOST_PLANNED)
    message = _message(call, await store.add(call, entry, call.now_ms // 1000 * 1000))
    if not message.next_ms:
        raise Refused(Reason.REASON_BAD_USAGE, "operator.calendar.never").about("until")
    call.details |= {"id": message.id, "entry": entry.kind, "first": message.next_local}
    return pb.PlanEntryResponse(entry=message, time_zone=str(zone_of(call.config)))


async def cancel(call: OperatorCall, request: pb.CancelEntryRequest) -> pb.CancelEntryResponse:
    await lock(call.tx, store.LOCK)
    if (entry := await store.remove(call.tx, request.id)) is None:
        raise Refused(Reason.REASON_GONE, "operator.calendar.no-entry", id=str(request.id))
    call.details |= {"id": request.id, "entry": entry.kind}
    return pb.CancelEntryResponse()


def _message(work: UnitOfWork, planned: Planned) -> pb.CalendarEntry:
    message = pb.CalendarEntry(
        id=planned.id,
        key="" if planned.id else planned.name,
        kind=planned.entry.kind,
        texts=in_each_language(work.config, listing.what_of(work, planned.entry)),
        recurrence=in_each_language(work.config, listing.recurrence_of(planned.entry)),
    )
    if next_ms := store.next_start(work, planned):
        message.next_ms, message.next_local = next_ms, _local(work, next_ms)
    if planned.mark and planned.mark.outcome:
        message.last_ms, message.last_outcome = planned.mark
        message.last_local = _local(work, message.last_ms)
    return message


def _local(work: UnitOfWork, at_ms: int) -> str:
    return f"{to_datetime(at_ms).astimezone(zone_of(work.config)):%Y-%m-%d %H:%M}"


Alike = list[pb.Occurrence]


def by_day(calendar: pb.GetCalendarResponse) -> list[tuple[date, list[Alike]]]:
    """Group each day's occurrences by what they start, so that an hourly one takes one line."""
    days = []
    dated = (one for one in calendar.occurrences if one.kind != "season")
    for day, same_day in itertools.groupby(dated, key=lambda one: one.start_local[:10]):
        alike: dict[str, Alike] = {}
        for one in same_day:
            alike.setdefault(one.texts["fr"], []).append(one)
        days.append((date.fromisoformat(day), list(alike.values())))
    return days


async def _page_values(work: UnitOfWork) -> dict[str, object]:
    return {"gains": list(work.config[BoostsSettings].types), "by_day": by_day}


ROUTES = [
    operator_read_route(pb.GetCalendarRequest, get_calendar),
    operator_route(pb.PlanEntryRequest, plan),
    operator_route(pb.CancelEntryRequest, cancel),
]

_FIELDS = {
    "event": ("world", "multiplier", "minutes"),
    "boost": ("gain", "multiplier", "minutes"),
    "airdrop": (),
    "announcement": ("text", "english_text"),
}

PAGE = Card(
    "calendar",
    Path(__file__).with_name("page.html"),
    [
        *(
            Action(kind, pb.PlanEntryRequest, ["kind", "at", "every", "until", *own], "planned")
            for kind, own in _FIELDS.items()
        ),
        Action("cancel", pb.CancelEntryRequest, ["id"], "unplanned"),
    ],
    _page_values,
    report=pb.GetCalendarRequest,
)
