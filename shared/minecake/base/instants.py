"""Read a length of time, or an instant, as staff type it in French or in English."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal

from minecake.base.clock import to_datetime
from minecake.base.naming import fold
from minecake.base.refusal import Reason, Refused
from minecake.base.time_units import DAY_MS, HOUR_MS, MINUTE_MS, MONTHS, WEEKDAYS

LONGEST_MS = 3650 * DAY_MS

_UNITS = {
    name: length
    for length, names in (
        (1000, "s sec secs second seconds seconde secondes"),
        (MINUTE_MS, "m mn min mins minute minutes"),
        (HOUR_MS, "h hr hrs hour hours heure heures"),
        (DAY_MS, "d j day days jour jours"),
        (7 * DAY_MS, "w sem week weeks semaine semaines"),
        (30 * DAY_MS, "mo mois month months"),
        (365 * DAY_MS, "y an ans year years"),
    )
    for name in names.split()
}
_PART = r"([0-9]{1,9}(?:[.,][0-9]{1,2})?) ?([a-z]+) ?"
_BARE_MINUTES = re.compile(r"(?<=[0-9]) ?h ?([0-5][0-9])$")
_AGO = re.compile(r"^(?:il y a|depuis) | ago$")
_HOUR_OR_LENGTH = re.compile(r"([0-9]{1,2}) ?h ?([0-5][0-9])")
_TODAY = re.compile(r"(?:AUJOURD.HUI|TODAY)\b|(?=(?:[AÀ] |AT |[0-9]{1,2}:))")
_YESTERDAY = re.compile(r"(?:HIER|YESTERDAY)\b")
_DAY_FIRST = re.compile(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4})")
_LOOSE_HOUR = re.compile(r" (?:[AÀ] |AT )?([0-9]{1,2}) ?[H:] ?([0-9]{2})?")
_ZONE_NAME = re.compile(r" ([A-Z]{3,5})$")
_AHEAD = re.compile(r"(?:dans|in) (.+)")
_TIME_ALONE = re.compile(r"(?:[aà] |at )?[0-9]{1,2} ?[h:] ?(?:[0-9]{2})?")
_FILLERS = re.compile(r"^(?:le|on|next|ce soir|tonight) | prochain\b")
_NAMED_DAY = re.compile(r"([0-9]{1,2})(?:er|st|nd|rd|th)? ([a-z]+)(?: ([0-9]{4}))?(?: (.+))?")
_TOMORROW = "demain", "tomorrow"
_LONGEST_TEXT = 64


def read_length(typed: str) -> int:
    """Return the milliseconds of a length such as `7d`, `1h30` or `2 jours`."""
    if not (length := _length(typed)):
        raise _refused("not-a-length", typed)
    return length


def read_instant(typed: str, now_ms: int, zone: tzinfo | None) -> int:
    """Return the instant of a date, of a time today such as `14:30`, or of a length of time ago.

    A date with no offset is in `zone`, or in the system's if that is None. It may end with
    that zone's short name, as it is printed, or with UTC.
    """
    if length := length_ago(typed):
        return now_ms - length
    text, zone_name, *_ = *_ZONE_NAME.split(_tidy(typed).upper()), ""
    try:
        written = _datetime(text, to_datetime(now_ms).astimezone(zone))
        own_zone = written.tzinfo or (UTC if zone_name == "UTC" else zone)
        readings = [written.replace(tzinfo=own_zone, fold=f).astimezone(own_zone) for f in (0, 1)]
        instants = {one.timestamp() for one in readings if zone_name in ("", one.tzname())}
    except (ValueError, OverflowError):
        raise _refused("not-an-instant", typed) from None
    if len(instants) != 1:
        raise _refused("clocks-changed" if instants else "not-an-instant", typed)
    return round(instants.pop() * 1000)


def read_later_instant(typed: str, now_ms: int, zone: tzinfo) -> int:
    """Read an instant as `read_instant` does, but `18h` is a time and days look ahead.

    It also takes `in 2h`, `demain 9h30`, and `saturday 18:00` or `14 février` for the next one.
    """
    text = _FILLERS.sub("", _tidy(typed).lower())
    if ahead := _AHEAD.fullmatch(text):
        return now_ms + read_length(ahead[1])
    today = to_datetime(now_ms).astimezone(zone).date()
    first, _, clock = text.partition(" ")
    if _TIME_ALONE.fullmatch(text):
        days, clock = [str(today)], text
    elif first in _TOMORROW:
        days = [str(today + timedelta(1))]
    elif first in WEEKDAYS:
        ahead_days = (WEEKDAYS[first] - today.weekday()) % 7
        days = [str(today + timedelta(ahead_days + week)) for week in (0, 7)]
    elif (named := _NAMED_DAY.fullmatch(fold(text))) and named[2] in MONTHS:
        day, clock = f"{MONTHS[named[2]]:02}-{int(named[1]):02}", named[4] or ""
        is_past = day < f"{today:%m-%d}"
        days = [f"{named[3] or today.year + is_past}-{day}"]
    elif _length(_AGO.sub("", text)):
        raise _refused("not-a-date", typed)
    else:
        days = []
    try:
        for reading in [f"{day} {clock}" for day in days] or [text]:
            if (instant := read_instant(reading, now_ms, zone)) > now_ms:
                break
    except Refused as refused:
        is_unreadable = refused.phrase.key == "time.not-an-instant"
        raise (_refused("not-a-date", typed) if is_unreadable else refused) from None
    return instant


def length_ago(typed: str) -> int:
    """Return the milliseconds of `2h` or `il y a 2 h`, or 0 for any other kind of text."""
    text = _tidy(typed).lower()
    if (both := _HOUR_OR_LENGTH.fullmatch(text)) and int(both[1]) < 24:
        hours, minutes = int(both[1]), both[2]
        readings = [f"{hours:02}:{minutes}", f"{hours}h{minutes}min"]
        raise Refused(Reason.REASON_BAD_USAGE, "time.two-readings", typed=typed, readings=readings)
    return _length(_AGO.sub("", text))


def _length(typed: str) -> int:
    """Return 0 for a text that is not a length."""
    text = _BARE_MINUTES.sub(r"h\1min", _tidy(typed).lower())
    if not re.fullmatch(f"(?:{_PART})+", text):
        return 0
    parts = [(count.replace(",", "."), unit) for count, unit in re.findall(_PART, text)]
    if any(unit not in _UNITS for _, unit in parts):
        return 0
    if (length := int(sum(Decimal(count) * _UNITS[unit] for count, unit in parts))) > LONGEST_MS:
        raise _refused("too-long", typed)
    return length


def _datetime(text: str, now: datetime) -> datetime:
    for days_ago, name in enumerate((_TODAY, _YESTERDAY)):
        if named := name.match(text):
            text = f"{now.date() - timedelta(days_ago)} {text[named.end() :].strip()}".strip()
    if date := _DAY_FIRST.match(text):
        day, month, year = map(int, date.groups())
        if day != month and max(day, month) <= 12:
            readings = [f"{year}-{month:02}-{day:02}", f"{year}-{day:02}-{month:02}"]
            raise Refused(
                Reason.REASON_BAD_USAGE, "time.two-readings", typed=date[0], readings=readings
            )
        if month > 12:
            day, month = month, day
        text = f"{year}-{month:02}-{day:02}{text[date.end() :]}"
    text = _LOOSE_HOUR.sub(lambda hour: f" {int(hour[1]):02}:{hour[2] or '00'}", text)
    return datetime.fromisoformat(text)


def _tidy(typed: str) -> str:
    return " ".join(typed.split()) if len(typed) <= _LONGEST_TEXT else ""


def _refused(why: str, typed: str) -> Refused:
    return Refused(Reason.REASON_BAD_USAGE, f"time.{why}", typed=typed)
