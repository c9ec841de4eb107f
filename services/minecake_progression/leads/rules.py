"""These rules look for what people seldom do in a day of mining, or in a week of dealings."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from minecake.base.amounts import MILLI
from minecake.base.time_units import DAY_MS, HOUR_MS, MINUTE_MS
from minecake_progression.leads.settings import LeadsSettings
from minecake_progression.rollbacks.prices import Prices, Verdict, received
from minecake_progression.rollbacks.rules import MINE_TAX, Step

NO_PAUSE, STEADY, IMPLAUSIBLE, HIDDEN_ORES, FEEDER = (
    "no-pause",
    "steady",
    "implausible",
    "hidden-ores",
    "feeder",
)

PAUSE_MINUTES = 5
STEADY_SPREAD = 0.05
LEAST_STEADY_SWINGS = 30
IMPLAUSIBLE_SHARE = 0.05
"""Lag gives an honest player a few implausible swings, which add up over a long day."""
ORE_DEVIATIONS = 6
LEAST_GIFTS = 3
_MOST_BARS = 96
_MARGIN_MINUTES = 10


@dataclass(frozen=True)
class Hour:
    hour_ms: int
    swings: Sequence[int]
    """Each minute has its count."""
    implausible: int
    ores_ahead: Sequence[int]
    """These were uncovered straight ahead: the Rare or better, the Epic or better, and so on."""
    ores_by_chance: Sequence[float]


@dataclass(frozen=True)
class Evidence:
    """This is stored as JSON, so a new field needs a default."""

    start_ms: int
    figures: dict[str, int]
    """These go in the lead's sentence."""
    chart_start_ms: int
    step_ms: int
    values: list[float]
    references: list[float] = field(default_factory=list)


def no_pause(hours: Sequence[Hour], settings: LeadsSettings) -> Evidence | None:
    minutes = _minutes(hours)
    longest = range(0)
    start = last = -PAUSE_MINUTES - 1
    for minute, swings in enumerate(minutes):
        if swings:
            start = minute if minute - last > PAUSE_MINUTES else start
            last = minute
            longest = max(longest, range(start, minute + 1), key=len)
    if len(longest) < settings.hours_without_pause * 60:
        return None
    return _by_the_minute(hours, minutes, longest, {"ms": len(longest) * MINUTE_MS})


def steady(hours: Sequence[Hour], settings: LeadsSettings) -> Evidence | None:
    minutes = _minutes(hours)
    longest = range(0)
    start = 0
    while start < len(minutes):
        run = _steady_run(minutes, start)
        longest = max(longest, run, key=len)
        start += len(run) if len(run) >= settings.steady_minutes else 1
    if len(longest) < settings.steady_minutes:
        return None
    counts = minutes[longest.start : longest.stop]
    least, most = min(counts), max(counts)
    figures = {"ms": len(longest) * MINUTE_MS, "most": most, "spread": most - least}
    return _by_the_minute(hours, minutes, longest, figures)


def implausible(hours: Sequence[Hour], settings: LeadsSettings) -> Evidence | None:
    doubtful = [one for one in hours if one.implausible > IMPLAUSIBLE_SHARE * sum(one.swings)]
    if (count := sum(hour.implausible for hour in doubtful)) < settings.implausible_swings:
        return None
    figures = {"count": count, "swings": sum(sum(hour.swings) for hour in doubtful)}
    pairs = {hour.hour_ms: (hour.implausible, sum(hour.swings)) for hour in hours}
    return _compared(doubtful[0].hour_ms, figures, pairs, HOUR_MS)


def hidden_ores(hours: Sequence[Hour], settings: LeadsSettings) -> Evidence | None:
    """Take the rarest tier, and the longest stretch up to now, that chance cannot explain."""
    for tier in reversed(range(len(hours[0].ores_ahead))):
        for first in range(len(hours)):
            count = sum(hour.ores_ahead[tier] for hour in hours[first:])
            chance = sum(hour.ores_by_chance[tier] for hour in hours[first:])
            luck = ORE_DEVIATIONS * math.sqrt(chance + 1)
            if count > float(settings.hidden_ores_times) * chance + luck:
                figures = {"count": count, "chance": math.ceil(chance), "tier": tier}
                pairs = {h.hour_ms: (h.ores_ahead[tier], h.ores_by_chance[tier]) for h in hours}
                return _compared(hours[first].hour_ms, figures, pairs, HOUR_MS)
    return None


OF_MINING = {NO_PAUSE: no_pause, STEADY: steady, IMPLAUSIBLE: implausible, HIDDEN_ORES: hidden_ores}


def fed_accounts(
    account: int, steps: Iterable[Step], prices: Prices, settings: LeadsSettings
) -> Iterator[tuple[int, Evidence]]:
    """Yield each account that gets nearly all that this one gains, for nothing in return."""
    gained: Counter[int] = Counter()  # by day, as is what follows
    handed: dict[int, Counter[int]] = defaultdict(Counter)
    gifts: dict[int, list[int]] = defaultdict(list)
    for step in steps:
        day_ms = step.at_ms // DAY_MS * DAY_MS
        own = step.moves.get(account, {})
        other = next((one for one in step.moves if one != account), None)
        if other and prices.judge(own) in (Verdict.GIFT, Verdict.LOPSIDED):
            worth = prices.worth(step.moves[other])
            handed[other][day_ms] += worth
            if worth > 0:
                gifts[other].append(step.at_ms)
            if worth < 0 or step.kind == MINE_TAX:
                gained[day_ms] += abs(worth)
        elif received(own):
            gained[day_ms] += prices.worth(own)
    for other, times in gifts.items():
        total = handed[other].total()
        least = max(settings.fed_cookies, int(gained.total() * settings.fed_percent / 100))
        if len(times) >= LEAST_GIFTS and total >= least:
            figures = {"given": total, "gained": gained.total(), "count": len(times)}
            days = sorted(gained.keys() | handed[other].keys())
            pairs = {day: (handed[other][day] / MILLI, gained[day] / MILLI) for day in days}
            yield other, _compared(min(times), figures, pairs, DAY_MS)


def _minutes(hours: Sequence[Hour]) -> list[int]:
    """Return the swings of each minute since the first hour began."""
    minutes: list[int] = []
    for hour in hours:
        minutes += [0] * ((hour.hour_ms - hours[0].hour_ms) // MINUTE_MS - len(minutes))
        minutes += hour.swings
    return minutes


def _steady_run(minutes: Sequence[int], start: int) -> range:
    least = most = minutes[start]
    for minute in range(start, len(minutes)):
        least, most = min(least, minutes[minute]), max(most, minutes[minute])
        if least < LEAST_STEADY_SWINGS or most - least > STEADY_SPREAD * most:
            return range(start, minute)
    return range(start, len(minutes))


def _by_the_minute(
    hours: Sequence[Hour], minutes: Sequence[int], run: range, figures: dict[str, int]
) -> Evidence:
    """Chart the swings a minute during a run of minutes, and a little around it."""
    first = max(run.start - _MARGIN_MINUTES, 0)
    shown = minutes[first : run.stop + _MARGIN_MINUTES]
    width = math.ceil(len(shown) / _MOST_BARS)
    bars = [shown[at : at + width] for at in range(0, len(shown), width)]
    start_ms, chart_start_ms = (hours[0].hour_ms + at * MINUTE_MS for at in (run.start, first))
    values = [sum(bar) / len(bar) for bar in bars]
    return Evidence(start_ms, figures, chart_start_ms, width * MINUTE_MS, values)


def _compared(
    start_ms: int, figures: dict[str, int], pairs: Mapping[int, tuple[float, float]], step_ms: int
) -> Evidence:
    """Chart a value and its reference for each period, given by its start."""
    periods = range(min(pairs), max(pairs) + 1, step_ms)
    values, references = zip(*(pairs.get(period, (0, 0)) for period in periods), strict=True)
    return Evidence(start_ms, figures, periods.start, step_ms, list(values), list(references))
