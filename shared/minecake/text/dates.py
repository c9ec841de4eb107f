"""Babel writes these durations and dates. Players' durations are texts that the owner edits."""

from datetime import date, datetime

from babel import dates, units

from minecake.text.numbers import NO_BREAK_SPACE, babel_locale, format_rounded


def format_duration(seconds: float, locale: str) -> str:
    """Write an estimated duration in `s`, `min` or `h`."""
    if seconds < 100:
        unit, count = "duration-second", seconds
    elif seconds < 3600:
        unit, count = "duration-minute", seconds / 60
    else:
        unit, count = "duration-hour", seconds / 3600
    # The root locale has the international symbols, where English has "sec" and "hr".
    text = units.format_unit(format_rounded(count, locale), unit, "short", locale="root")
    return NO_BREAK_SPACE.join(text.rsplit(" ", 1))


def format_day(day: date, locale: str) -> str:
    return dates.format_date(day, "yyyy-MM-dd", babel_locale(locale))


def format_instant(instant: datetime, locale: str) -> str:
    return dates.format_datetime(instant, "yyyy-MM-dd HH:mm 'UTC'", dates.UTC, babel_locale(locale))
