"""The parts of the report on engagement all cover the same days."""

from minecake.admin.v1.engagement_pb2 import GetEngagementRequest
from minecake.runtime.local_time import day_of
from minecake.runtime.unit_of_work import UnitOfWork

USUAL_DAYS = 35
MOST_DAYS = 400


def first_day_of(work: UnitOfWork, request: GetEngagementRequest) -> int:
    days = min(request.days or USUAL_DAYS, MOST_DAYS)
    return day_of(work.config, work.now_ms) - days + 1
