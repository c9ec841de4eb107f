"""Operators see the round that runs, and when the next one starts."""

from pathlib import Path

from minecake.admin.v1.social_pb2 import (
    GetSocialRequest,
    GetSocialResponse,
    Round,
    StartKothRequest,
    StopKothRequest,
)
from minecake.base.schedule import starts_around
from minecake.config.systems import is_on
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import RUNNING, ReportPart, counted
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.koth.settings import KothSettings


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    running = await work.tx.fetchrow(
        "SELECT end_ms, tag AS gang FROM koth_rounds LEFT JOIN gangs ON holder = gang"
        " WHERE NOT is_over"
    )
    response.koth.CopyFrom(Round(**dict(running or ())))
    if is_on(work.config, "koth"):
        _, response.koth.next_ms = starts_around(work.config[KothSettings].schedule, work.now_ms)


_CARD = Card(
    "social",
    Path(__file__).with_name("card.html"),
    [
        Action("koth", StartKothRequest, done="koth-started"),
        Action("stop", StopKothRequest, done="koth-stopped"),
    ],
    row=1,
)

VIEWS = [
    _CARD,
    ReportPart(GetSocialRequest, _report),
    counted(RUNNING, "SELECT EXISTS (SELECT FROM koth_rounds WHERE NOT is_over)", "koth"),
]
