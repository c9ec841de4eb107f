"""These functions list what is coming, the features' own dates included, and put it into words."""

import itertools
from collections.abc import Iterable

from babel.dates import get_day_names

from minecake.base.phrases import Phrase, Value, duration
from minecake.base.time_units import DAY_MS, MINUTE_MS
from minecake.base.values import Names
from minecake.config.systems import is_on
from minecake.modifiers.wording import gain_name
from minecake.runtime.agenda import Dated, Dates
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.dates import format_day
from minecake_social.calendar import firing, rules
from minecake_social.calendar.settings import Entry


def occurrences(
    work: UnitOfWork, entries: Iterable[Entry], days: int, *, most_of_each: int
) -> list[Dated]:
    """List in order what runs now or starts within these days, and each season's next run."""
    to_ms = work.now_ms + days * DAY_MS
    found = []
    for entry in entries:
        if not firing.is_possible(work, entry):
            continue
        length_ms = entry.minutes * MINUTE_MS
        what = what_of(work, entry)
        starts = rules.starts(entry.timing, zone_of(work.config), work.now_ms - length_ms)
        for start_ms in itertools.islice(starts, most_of_each):
            if start_ms >= to_ms:
                break
            found.append(Dated(entry.kind, what, start_ms, start_ms + length_ms))
    for dates in work.config.registry.all(Dates):
        if is_on(work.config, dates.system):
            found += dates.listed(work.config, work.now_ms, to_ms)
    return sorted(found, key=lambda dated: dated.start_ms)


def what_of(work: UnitOfWork, entry: Entry) -> Phrase:
    time = duration(entry.minutes * MINUTE_MS, exact=True)
    if event := entry.event:
        key = event.world or ""
        where: Value = work.game.worlds.get(key, key) or Phrase("jar.everywhere")
        return Phrase("calendar.what.event", where=where, multiplier=event.multiplier, time=time)
    if boost := entry.boost:
        gain = gain_name(work.config, boost.gain)
        return Phrase("calendar.what.boost", gain=gain, multiplier=boost.multiplier, time=time)
    if entry.announcement:
        return Phrase("calendar.what.announcement", text=entry.announcement.text)
    return Phrase("calendar.what.airdrop")


def recurrence_of(entry: Entry) -> Phrase:
    every, last_day = entry.timing.every, entry.timing.last_day
    if every == rules.ONCE:
        return Phrase("operator.calendar.once")
    if every.weekdays:
        french, english = (get_day_names("wide", locale=locale) for locale in ("fr", "en"))
        days = [Names(fr=french[day], en=english[day]) for day in sorted(every.weekdays)]
        phrase = Phrase("operator.calendar.on-days", days=days)
    elif every.is_monthly:
        phrase = Phrase("operator.calendar.monthly")
    elif every.days in (1, 7):
        phrase = Phrase(f"operator.calendar.{'daily' if every.days == 1 else 'weekly'}")
    else:
        length = duration((every.shortest_minutes or 0) * MINUTE_MS, exact=True)
        phrase = Phrase("operator.calendar.every", length=length)
    if last_day:
        day = Names(fr=format_day(last_day, "fr"), en=format_day(last_day, "en"))
        return Phrase("operator.calendar.until", recurrence=phrase, day=day)
    return phrase
