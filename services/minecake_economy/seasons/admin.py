"""Operators see the seasons' dates, and which of them run."""

import functools
from pathlib import Path

from minecake.admin.v1.social_pb2 import GetSocialRequest, GetSocialResponse
from minecake.config.systems import is_on
from minecake.runtime.cards import Card
from minecake.runtime.operator_views import RUNNING, Measure, Readings, ReportPart
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.seasons.rules import Period, season_date, season_periods
from minecake_economy.seasons.settings import SeasonsSettings


def _periods(work: UnitOfWork) -> dict[str, Period]:
    return season_periods(work.config, work.now_ms) if is_on(work.config, "seasons") else {}


async def _running(work: UnitOfWork) -> Readings:
    return {(key,): period.is_running(work.now_ms) for key, period in _periods(work).items()}


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    for key, period in sorted(_periods(work).items(), key=lambda entry: entry[1].start_ms):
        response.seasons.add(
            key=key, start_ms=period.start_ms, end_ms=period.end_ms, shop_end_ms=period.shop_end_ms
        )


async def _card_values(work: UnitOfWork) -> dict[str, object]:
    names = {key: season.name for key, season in work.config[SeasonsSettings].seasons.items()}
    return {"names": names, "season_date": functools.partial(season_date, work.config)}


_CARD = Card("social", Path(__file__).with_name("card.html"), values=_card_values, row=3, column=2)

VIEWS = [_CARD, Measure(RUNNING, _running), ReportPart(GetSocialRequest, _report)]
