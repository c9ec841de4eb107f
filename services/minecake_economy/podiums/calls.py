"""PodiumService and the placeholders give the podiums as they stand."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TypeVar

from minecake.base import amounts
from minecake.base.periods import LENGTHS, Length, Period
from minecake.base.refusal import Reason, Refused
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.runtime.local_time import day_of, zone_of
from minecake.runtime.player_views import SharedPlaceholders
from minecake.runtime.rankings import PLACES, RankingCache, place_placeholders
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1 import podium_pb2 as pb
from minecake_economy.podiums import store
from minecake_economy.podiums.rules import Place, Podium
from minecake_economy.podiums.settings import SCORES, Score

T = TypeVar("T", bound=str)

_PAST_PERIODS = 30

_standings = RankingCache[list[Place]]()


def running(work: UnitOfWork, length: Length, score: Score, *, is_gangs: bool) -> Podium:
    work.check_on("podiums")
    if is_gangs:
        work.check_on("gangs")
    today = day_of(work.config, work.now_ms)
    return Podium(Period.around(length, today), score, is_gangs)


async def standings(work: UnitOfWork, podium: Podium) -> list[Place]:
    return await _standings.get(work, podium, lambda: store.best(work, podium, PLACES))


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
    unit = amounts.MILLI if podium.score == "cookies" else 1
    by_place = {one.place: (one.name, one.amount // unit) for one in await standings(work, podium)}
    return place_placeholders(group, by_place, locale)


PLACEHOLDERS = SharedPlaceholders(_groups, _values)
