"""Babel writes these durations and dates. Players' durations are texts that the owner edits."""

from datetime import date, datetime

from babel import dates, units

from minecake.text.numbers import NO_BREAK_SPACE, babel_locale, format_number


def format_duration(seconds: float, locale: str) -> str:
    """Write a duration in two whole units at most, such as `8 min 33 s` or `49 h 5 min`."""
    whole = round(seconds)
    if whole < 3600:
        counts = {"minute": whole // 60, "second": whole % 60}
    else:
        counts = {"hour": whole // 3600, "minute": whole // 60 % 60}
    shown = {unit: count for unit, count in counts.items() if count} or {"second": 0}
    # The root locale has the international symbols, where English has "sec" and "hr".
    text = " ".join(
        units.format_unit(format_number(count, locale), f"duration-{unit}", "short", locale="root")
        for unit, count in shown.items()
    )
    return text.replace(" ", NO_BREAK_SPACE)


def format_day(day: date, locale: str) -> str:
    pattern = "d'er' MMM y" if locale == "fr" and day.day == 1 else "d MMM y"
    return dates.format_date(day, pattern, babel_locale(locale))


def format_weekday(day: date, locale: str) -> str:
    return f"{dates.format_date(day, 'EEEE', babel_locale(locale))} {format_day(day, locale)}"


def format_instant(instant: datetime, locale: str) -> str:
    return dates.format_datetime(instant, "yyyy-MM-dd HH:mm 'UTC'", dates.UTC, babel_locale(locale))
