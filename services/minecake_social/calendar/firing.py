"""This job fires each entry that is due. After an outage, one runs for the time it has left."""

from prometheus_client import Counter

from minecake.base.time_units import MINUTE_MS
from minecake.config.systems import is_on
from minecake.infra.database import try_lock
from minecake.internal.v1.inbox_pb2 import BoostDue, Milestone
from minecake.modifiers import events
from minecake.modifiers.events import Event
from minecake.modifiers.rules import SERVER, stat_of
from minecake.modifiers.store import of_scopes
from minecake.runtime.core import Runtime
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.translator import Translator
from minecake.v1.cue_pb2 import Flourish, Moment
from minecake.v1.stream_pb2 import BackendFrame
from minecake_economy.boosts.rules import STAFF_BOOST
from minecake_economy.boosts.settings import BoostsSettings
from minecake_social.airdrops import landing
from minecake_social.airdrops.settings import AirdropsSettings
from minecake_social.calendar import rules, store
from minecake_social.calendar.settings import GRACE_MINUTES, Announcement, Entry
from minecake_social.calendar.store import Mark, Planned
from minecake_social.events import queues
from minecake_social.events.schedule import schedule
from minecake_social.events.settings import EventEntry

_OUTCOMES = "fired", "missed", "impossible", "displaced"
FIRED, MISSED, IMPOSSIBLE, DISPLACED = _OUTCOMES
_ANNOUNCEMENT_LEVEL = 8

_OCCURRENCES = Counter("minecake_calendar_occurrences", "What came of entries", ["outcome"])


async def start_series(runtime: Runtime) -> None:
    for outcome in _OUTCOMES:
        _OCCURRENCES.labels(outcome)


async def fire_what_is_due(work: UnitOfWork) -> None:
    if not await try_lock(work.tx, store.LOCK):
        return
    zone = zone_of(work.config)
    for planned in await store.entries(work):
        entry = planned.entry
        still_counts_ms = work.now_ms - (entry.minutes or GRACE_MINUTES) * MINUTE_MS
        # A new entry of the file has missed nothing, but starts if it should be running.
        after_ms = planned.mark.due_ms if planned.mark else still_counts_ms
        due_ms = rules.latest_start(entry.timing, zone, after_ms, work.now_ms)
        if due_ms is not None:
            outcome = await _fire(work, planned, due_ms) if due_ms > still_counts_ms else MISSED
            await store.save_mark(work.tx, planned.name, Mark(due_ms, outcome))
            _OCCURRENCES.labels(outcome).inc()
        elif planned.mark is None:
            await store.save_mark(work.tx, planned.name, Mark(after_ms))


def is_possible(work: UnitOfWork, entry: Entry) -> bool:
    if entry.event:
        return entry.event.world in (None, *(world.key for world in work.game.active_worlds))
    if entry.boost:
        return (
            is_on(work.config, "boosts") and entry.boost.gain in work.config[BoostsSettings].types
        )
    return not entry.airdrop or is_on(work.config, "airdrops")


async def _fire(work: UnitOfWork, planned: Planned, due_ms: int) -> str:
    entry = planned.entry
    if not is_possible(work, entry):
        return IMPOSSIBLE
    end_ms = due_ms + entry.minutes * MINUTE_MS
    if entry.minutes and await _earliest_start(work, entry) >= end_ms:
        return DISPLACED
    minutes = entry.minutes - (work.now_ms - due_ms) // MINUTE_MS
    if entry.event:
        period = EventEntry(multiplier=entry.event.multiplier, seconds=minutes * 60)
        occasion = f"calendar {planned.name} {due_ms}"
        await schedule(work, "operator", occasion, period, entry.event.world or "")
    elif boost := entry.boost:
        await work.emit(
            BoostDue(
                gain=boost.gain,
                multiplier=str(boost.multiplier),
                minutes=minutes,
                expires_ms=end_ms,
            )
        )
    elif entry.announcement:
        await _announce(work, entry.announcement)
    else:
        lasts_ms = work.config[AirdropsSettings].max_minutes * MINUTE_MS
        await landing.land(work, work.now_ms + lasts_ms)
    return FIRED


async def _earliest_start(work: UnitOfWork, entry: Entry) -> int:
    """Return when nothing of staff's is in the way of an event or a boost any more."""
    if entry.event:
        space, length_ms = entry.event.world or "", entry.minutes * MINUTE_MS
        wanted = Event(0, "operator", space, "", entry.event.multiplier, 0, length_ms)
        others = await events.not_over(work.tx, work.now_ms)
        return queues.placed(wanted, others, work.now_ms).start_ms
    rival = STAFF_BOOST, stat_of(entry.boost.gain if entry.boost else "")
    boosts = (await of_scopes(work.tx, [SERVER]))[SERVER]
    return max((one.end_ms or 0 for one in boosts if (one.source, one.stat) == rival), default=0)


async def _announce(work: UnitOfWork, announcement: Announcement) -> None:
    for server, locale, sessions in await work.tx.fetch(
        "SELECT server, locale, array_agg(id) FROM sessions JOIN players USING (holder)"
        " GROUP BY server, locale"
    ):
        chat = Translator(work.config, locale).say("calendar.announcement", text=announcement.text)
        moment = Moment(
            kind="announcement",
            level=_ANNOUNCEMENT_LEVEL,
            sessions=sessions,
            flourishes=[Flourish(chat=chat)],
        )
        work.send(server, BackendFrame(moment=moment))
    what = announcement.text.by_locale()
    await work.emit(Milestone(kind="announcement", at_ms=work.now_ms, what=what))
