"""Show who plays, who comes back, and how far newcomers get."""

from collections.abc import Iterable
from typing import Annotated

import typer

from minecake.admin.v1 import engagement_pb2 as pb
from minecake.base.time_units import HOUR_MS
from minecake.runtime.engagement import MOST_DAYS, USUAL_DAYS
from minecake_tools.cli.admin_calls import Admin, command, table

app = typer.Typer()


@command(app)
def engagement(
    admin: Admin, days: Annotated[int, typer.Option(min=1, max=MOST_DAYS)] = USUAL_DAYS
) -> None:
    """Show each day's players, which newcomers come back, and how far they get."""
    admin.run(pb.GetEngagementRequest(days=days), _describe)


def _describe(report: pb.GetEngagementResponse) -> None:
    print(f"Days are in {report.time_zone}.\n")
    rows: list[tuple[object, ...]] = [
        (day.day, day.players, f"{day.played_ms / HOUR_MS:.2f}", day.newcomers, *_back(day.returns))
        for day in report.days
    ]
    rows.append(("all", "", "", report.newcomers, *_back(report.returns)))
    table("day, players, hours, newcomers, back on day 1, day 7, day 30", rows)
    if report.HasField("tutorial"):
        funnel = report.tutorial
        print(f"\nThe guided start: {funnel.started} began it, and {funnel.skipped} skipped it.")
        table("step, passed by", ((step.texts["en"], step.players) for step in funnel.steps))
    print()
    table("rank, newcomers, median hours, forecast", map(_rank_row, report.ranks))


def _back(returns: Iterable[pb.Return]) -> list[str]:
    known = [f"{one.players} of {one.out_of}" if one.out_of else "" for one in returns]
    return [*known, "", "", ""][:3]


def _rank_row(rank: pb.RankReached) -> tuple[object, ...]:
    hours = f"{rank.hours:.2f}" if rank.HasField("hours") else ""
    forecast = f"{rank.forecast_hours:.2f}" if rank.HasField("forecast_hours") else ""
    return rank.key, rank.players, hours, forecast
