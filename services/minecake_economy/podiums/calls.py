"""PodiumService and the placeholders give the podiums as they stand."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from minecake.base import amounts
from minecake.base.periods import LENGTHS, Length, Period, day_at
from minecake.base.refusal import Reason, Refused
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.runtime.core import Runtime
from minecake.runtime.local_time import zone_of
from minecake.runtime.player_views import SharedPlaceholders
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.numbers import format_compact
from minecake.v1 import podium_pb2 as pb
from minecake_economy.podiums import store
from minecake_economy.podiums.rules import Place, Podium
from minecake_economy.podiums.settings import SCORES, Score

T = TypeVar("T", bound=str)

PLACES = 100
PAGE = 10
CACHE_MS = 10_000
"""A podium sums every player's days, so each replica keeps it for this long."""
_PAST_PERIODS = 30


class _Standings(NamedTuple):
    podium: Podium
    until_ms: int
    places: list[Place]


_cached: WeakKeyDictionary[Runtime, dict[object, _Standings]] = WeakKeyDictionary()


def running(work: UnitOfWork, length: Length, score: Score, *, is_gangs: bool) -> Podium:
    work.check_on("podiums")
    if is_gangs:
        work.check_on("gangs")
    today = day_at(work.now_ms, zone_of(work.config))
    return Podium(Period.around(length, today), score, is_gangs)


async def standings(work: UnitOfWork, podium: Podium) -> list[Place]:
    """While one call reads a podium again, the others get its last standings."""
    cached = _cached.setdefault(work.runtime, {})
    key = podium.period.length, podium.score, podium.is_gangs
    last = cached.get(key)
    if last and last.podium == podium:
        if last.until_ms > work.now_ms:
            return last.places
        cached[key] = last._replace(until_ms=work.now_ms + CACHE_MS)
    places = await store.best(work, podium, PLACES)
    cached[key] = _Standings(podium, work.now_ms + CACHE_MS, places)
    return places


async def get_podium(work: UnitOfWork, request: pb.GetPodiumRequest) -> pb.GetPodiumResponse:
    length = _one_of(LENGTHS, request.period, "period")
    podium = running(work, length, _one_of(SCORES, request.list, "list"), is_gangs=request.gangs)

    def message(one: Place) -> pb.PodiumPlace:
        return pb.PodiumPlace(
            place=one.place,
            name=one.name,
            score=amounts.exact(one.amount) if podium.score == "cookies" else str(one.amount),
            first_day=date.fromordinal(one.first_day).isoformat(),
        )

    return pb.GetPodiumResponse(
        places=map(message, await standings(work, podium)),
        end_ms=podium.period.end_ms(zone_of(work.config)),
        winners=map(message, await store.winners(work.tx, podium, range(_PAST_PERIODS))),
    )


def _one_of(choices: Sequence[T], typed: str, field: str) -> T:
    for choice in choices:
        if typed in ("", choice):
            return choice
    key = "refusal.unknown-choice"
    raise Refused(Reason.REASON_BAD_USAGE, key, typed=typed, choices=choices).about(field)


def _groups(config: Config) -> Iterator[str]:
    if is_on(config, "podiums"):
        for who in ("players", "gangs") if is_on(config, "gangs") else ("players",):
            yield from (f"podium_{who}_{length}_{score}" for length in LENGTHS for score in SCORES)


async def _values(work: UnitOfWork, group: str, locale: str) -> dict[str, str]:
    _, who, length, score = group.split("_")
    podium = running(
        work, _one_of(LENGTHS, length, ""), _one_of(SCORES, score, ""), is_gangs=who == "gangs"
    )
    values = {f"{group}_{n}_{part}": "" for n in range(1, PAGE + 1) for part in ("name", "score")}
    for one in (await standings(work, podium))[:PAGE]:
        whole = one.amount // amounts.MILLI if podium.score == "cookies" else one.amount
        values[f"{group}_{one.place}_name"] = one.name
        values[f"{group}_{one.place}_score"] = format_compact(whole, locale)
    return values


PLACEHOLDERS = SharedPlaceholders(_groups, _values)
