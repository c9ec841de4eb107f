"""Operators see the seasons' dates, and which of them run."""

from minecake.admin.v1.social_pb2 import GetSocialRequest, GetSocialResponse
from minecake.config.systems import is_on
from minecake.runtime.operator_views import RUNNING, Measure, Readings, ReportPart
from minecake.runtime.work import Work
from minecake_economy.seasons.rules import Period, season_periods


def _periods(work: Work) -> dict[str, Period]:
    return season_periods(work.config, work.now_ms) if is_on(work.config, "seasons") else {}


async def _running(work: Work) -> Readings:
    return {(key,): period.is_running(work.now_ms) for key, period in _periods(work).items()}


async def _report(work: Work, request: GetSocialRequest, response: GetSocialResponse) -> None:
    for key, period in sorted(_periods(work).items(), key=lambda entry: entry[1].start_ms):
        response.seasons.add(
            key=key, start_ms=period.start_ms, end_ms=period.end_ms, shop_end_ms=period.shop_end_ms
        )


VIEWS = [Measure(RUNNING, _running), ReportPart(GetSocialRequest, _report)]
