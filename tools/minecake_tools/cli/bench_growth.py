"""`minecake bench-growth` and `bench-trace` simulate weeks of play, on a stack of their own."""

import dataclasses
import sys
from typing import Annotated

import typer

from minecake_tools.bench.growth import simulation, tracing
from minecake_tools.cli.common import failures_explained, print_json
from minecake_tools.cli.interrupts import until_interrupted


def bench_growth(
    players: Annotated[int, typer.Option(min=5, max=100_000)] = 200,
    hours: Annotated[int, typer.Option(min=1, max=24, help="That each plays a day.")] = 3,
    days: Annotated[int, typer.Option(min=1, max=3650)] = 365,
    ledger_days: Annotated[int, typer.Option(min=0, help="0 keeps everything.")] = 60,
    every: Annotated[int, typer.Option(min=1, help="Days between two readings.")] = 30,
) -> None:
    """Measure the database's size and the audit's time as months pass. Fails if an audit does."""
    plan = simulation.Plan(players, hours, days, ledger_days, every)
    with failures_explained():
        report = until_interrupted(simulation.measure(plan, _progress))
    print_json(dataclasses.asdict(report))
    if not all(reading.clean for reading in report.readings):
        raise typer.Exit(1)


def bench_trace(
    players: Annotated[int, typer.Option(min=10, max=100_000)] = 2000,
    days: Annotated[int, typer.Option(min=2, max=3650)] = 28,
) -> None:
    """Time traces and a rollback in a large ledger. Fails if the audit then does."""
    with failures_explained():
        report = until_interrupted(tracing.measure(players, days, _progress))
    print_json(dataclasses.asdict(report))
    if not report.clean:
        raise typer.Exit(1)


def _progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
