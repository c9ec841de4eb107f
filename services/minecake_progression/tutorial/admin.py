"""Operators see how many newcomers get past each step."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import engagement_pb2 as pb
from minecake.base.periods import start_of
from minecake.config.systems import is_on
from minecake.runtime.cards import Card
from minecake.runtime.engagement import first_day_of
from minecake.runtime.local_time import zone_of
from minecake.runtime.operator_views import Measure, Readings, ReportPart, in_each_language
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.tutorial.instructions import goal_of
from minecake_progression.tutorial.rules import SKIPPED
from minecake_progression.tutorial.settings import TutorialSettings

_PLAYERS = Gauge(
    "minecake_tutorial_players", "The last 35 days' newcomers past each step", ["number", "step"]
)


async def _fill(
    work: UnitOfWork, request: pb.GetEngagementRequest, response: pb.GetEngagementResponse
) -> None:
    if not is_on(work.config, "tutorial"):
        return
    since_ms = start_of(first_day_of(work, request), zone_of(work.config))
    funnel = response.tutorial
    funnel.SetInParent()
    rows = await work.tx.fetch(
        "SELECT done, state, count(*) FROM tutorials WHERE started_ms >= $1 GROUP BY 1, 2", since_ms
    )
    funnel.started = sum(count for _, _, count in rows)
    funnel.skipped = sum(count for _, state, count in rows if state == SKIPPED)
    for key, step in work.config[TutorialSettings].steps.items():
        funnel.steps.add(
            key=key,
            texts=in_each_language(work.config, goal_of(work.config, step)),
            players=sum(count for done, _, count in rows if key in done),
        )


async def _measure(work: UnitOfWork) -> Readings:
    report = pb.GetEngagementResponse()
    await _fill(work, pb.GetEngagementRequest(), report)
    funnel = report.tutorial
    steps = [("(started)", funnel.started), *((step.key, step.players) for step in funnel.steps)]
    return {(str(number), key): players for number, (key, players) in enumerate(steps)}


VIEWS = [
    ReportPart(pb.GetEngagementRequest, _fill),
    Card("engagement", Path(__file__).with_name("card.html"), row=2),
    Measure(_PLAYERS, _measure),
]
