"""This module reads an operator's request, as it was typed, into an entry."""

from datetime import datetime
from typing import Any

from minecake.admin.v1.calendar_pb2 import PlanEntryRequest
from minecake.base.clock import to_datetime
from minecake.base.instants import LONGEST_MS, read_later_instant
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.lookup import entry_by_key, key_named
from minecake.runtime import local_time
from minecake.runtime.operators import read_period
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.spaces import active_world
from minecake_economy.boosts.settings import BoostsSettings
from minecake_social.calendar import rules
from minecake_social.calendar.settings import LONGEST_TEXT, Entry

KINDS = "event", "boost", "airdrop", "announcement"


def entry_of(work: UnitOfWork, request: PlanEntryRequest) -> Entry:
    what = _what(work, request)
    typed = " ".join(request.every.split())
    every = rules.read_every(typed) if 0 < len(typed) <= 64 else None
    if typed and not every:
        raise _refused("bad-recurrence", "every", typed=typed)
    minutes = what[request.kind]["minutes"] if request.kind in ("event", "boost") else 0
    if every and minutes > (shortest := every.shortest_minutes or 0):
        raise _refused("overlaps-itself", "minutes", minutes=shortest)

    with reading("at"):
        first = _instant(work, request.at) if request.at.strip() else _now(work)
    if not every and first.timestamp() < work.now_ms // 1000:
        date = local_time.written(work.config, round(first.timestamp() * 1000))
        raise _refused("past", "at", date=date)
    # A recurring entry follows the wall clock. A single one is an instant, whatever the zone.
    when = {"at": (first.replace(tzinfo=None) if every else first).isoformat(" ", "seconds")}
    if every:
        when["every"] = typed
    if request.until.strip():
        with reading("until"):
            last_day = _instant(work, request.until).date()
        if not every or last_day < max(first, _now(work)).date():
            raise _refused("bad-end", "until")
        when["until"] = last_day.isoformat()
    return Entry.model_validate(when | what)


def _what(work: UnitOfWork, request: PlanEntryRequest) -> dict[str, Any]:
    if request.kind not in KINDS:
        key = "refusal.unknown-choice"
        raise Refused(Reason.REASON_BAD_USAGE, key, typed=request.kind, choices=KINDS).about("kind")
    if request.kind == "announcement":
        french = _sentence(request.text, "text")
        english = _sentence(request.english_text.strip() or french, "english_text")
        return {"announcement": {"fr": french, "en": english}}
    if request.kind == "airdrop":
        work.check_on("airdrops")
        return {"airdrop": True}
    multiplier, minutes = read_period(request.multiplier, request.minutes)
    period: dict[str, Any] = {"multiplier": multiplier, "minutes": minutes}
    if request.kind == "boost":
        work.check_on("boosts")
        types = work.config[BoostsSettings].types
        period["gain"] = key_named(types, request.gain)
        with reading("gain"):
            entry_by_key(types, period["gain"])
    elif request.world:
        with reading("world"):
            key = key_named(work.game.worlds, request.world)
            period["world"] = active_world(work.config, key).key
    return {request.kind: period}


def _sentence(typed: str, field: str) -> str:
    text = " ".join(typed.split())
    if not (0 < len(text) <= LONGEST_TEXT and text.isprintable()):
        raise _refused("bad-text", field, most=LONGEST_TEXT)
    return text


def _now(work: UnitOfWork) -> datetime:
    return _on_the_wall(work, work.now_ms)


def _instant(work: UnitOfWork, typed: str) -> datetime:
    at_ms = read_later_instant(typed, work.now_ms, local_time.zone_of(work.config))
    if abs(at_ms - work.now_ms) > LONGEST_MS:
        raise Refused(Reason.REASON_BAD_USAGE, "time.too-long", typed=typed)
    return _on_the_wall(work, at_ms)


def _on_the_wall(work: UnitOfWork, at_ms: int) -> datetime:
    return to_datetime(at_ms // 1000 * 1000).astimezone(local_time.zone_of(work.config))


def _refused(why: str, field: str, **values: Any) -> Refused:
    return Refused(Reason.REASON_BAD_USAGE, f"operator.calendar.{why}", **values).about(field)
