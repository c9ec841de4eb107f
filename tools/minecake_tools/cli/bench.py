"""`minecake bench` and `minecake bench-console` each measure a stack of their own."""

import dataclasses
import sys
from typing import Annotated

import typer

from minecake_tools.bench import console, mining
from minecake_tools.bench import terrain as terrain_bench
from minecake_tools.cli.common import AsJson, Seed, SyncAlways, failures_explained, print_json
from minecake_tools.cli.interrupts import until_interrupted
from minecake_tools.load.bots import MAX_PLAYERS


def bench(
    players: Annotated[int, typer.Option(min=1, max=mining.MOST_PLAYERS)] = 1000,
    seconds: Annotated[float, typer.Option(min=1, max=3600, help="After a warm-up.")] = 60,
    per_server: Annotated[
        int, typer.Option(min=1, max=MAX_PLAYERS, help="Players on each game server.")
    ] = MAX_PLAYERS,
    chunks: Annotated[
        bool, typer.Option(help="Players roam, load chunks, join and leave.")
    ] = False,
    hide_ores: Annotated[bool, typer.Option(help="Take the player's view of terrain.")] = False,
    replicas: Annotated[int, typer.Option(min=1, max=8, help="Of mining and the gateway.")] = 1,
    search: Annotated[bool, typer.Option(help="Find the most players held.")] = False,
    terrain: Annotated[bool, typer.Option(help="Measure terrain reads instead.")] = False,
    shared_view: Annotated[bool, typer.Option(help="All servers watch all tunnels.")] = False,
    dynamite: Annotated[bool, typer.Option(help="Give everyone Dynamite too.")] = False,
    mines: Annotated[bool, typer.Option(help="Put a tenth in private mines.")] = True,
    baseline: Annotated[bool, typer.Option(help="Run pgbench first.")] = True,
    sync_always: SyncAlways = False,
    seed: Seed = 1,
    as_json: AsJson = False,
) -> None:
    """Measure the whole stack under top-rank miners. Fails if a swing is refused or unpaid."""
    if chunks and shared_view:
        raise typer.BadParameter(
            "with --chunks, each player has a view", param_hint="--shared-view"
        )
    trial = mining.Trial(
        players,
        seconds,
        seed,
        baseline,
        shared_view,
        dynamite,
        mines,
        sync_always,
        per_server,
        chunks,
        hide_ores,
        replicas,
    )
    progress = (lambda _: None) if as_json else _progress
    with failures_explained(as_json=as_json):
        if terrain:
            measured = until_interrupted(terrain_bench.measure(seconds, seed))
            print_json(dataclasses.asdict(measured)) if as_json else print(measured.as_text())
            return
        if search:
            reports = until_interrupted(mining.search(trial, progress))
        else:
            reports = [until_interrupted(mining.measure(trial, progress))]
    held = [report for report in reports if not report.missed()]
    best = max(held, key=lambda report: report.players, default=reports[-1])
    if as_json:
        tried = {"search": [report.as_json() for report in reports]} if search else {}
        print_json(best.as_json() | tried)
    else:
        print(best.as_text())
    if not best.is_correct:
        raise typer.Exit(1)


def bench_console(
    players: Annotated[int, typer.Option(min=1, max=10**7)] = 100_000,
    rows: Annotated[int, typer.Option(min=1000, max=10**9, help="Of the ledger.")] = 10_000_000,
) -> None:
    """Time the console's search and history over a large ledger. Fails if one takes 200 ms."""
    with failures_explained():
        report = until_interrupted(console.measure(players, rows, _progress))
    print_json(report)
    if not report["met"]:
        raise typer.Exit(1)


def _progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
