"""Operators see the crates that are on the ground, and when the next ones land."""

from pathlib import Path

from minecake.admin.v1.social_pb2 import (
    GetSocialRequest,
    GetSocialResponse,
    Round,
    StartAirdropRequest,
)
from minecake.base.schedule import starts_around
from minecake.config.systems import is_on
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import RUNNING, Measure, Readings, ReportPart
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.airdrops.settings import AirdropsSettings


async def _on_the_ground(work: UnitOfWork) -> Round:
    query = "SELECT max(end_ms) AS end_ms, count(*) AS crates FROM airdrop_crates WHERE end_ms > $1"
    [row] = await work.tx.fetch(query, work.now_ms)
    return Round(**row)


async def _running(work: UnitOfWork) -> Readings:
    return {("airdrop",): (await _on_the_ground(work)).crates > 0}


async def _report(work: UnitOfWork, request: GetSocialRequest, response: GetSocialResponse) -> None:
    response.airdrop.CopyFrom(await _on_the_ground(work))
    if is_on(work.config, "airdrops"):
        schedule = work.config[AirdropsSettings].schedule
        _, response.airdrop.next_ms = starts_around(schedule, work.now_ms)


_CARD = Card(
    "social",
    Path(__file__).with_name("card.html"),
    [Action("airdrop", StartAirdropRequest, done="airdrop")],
    row=1,
    column=2,
)

VIEWS = [_CARD, ReportPart(GetSocialRequest, _report), Measure(RUNNING, _running)]
