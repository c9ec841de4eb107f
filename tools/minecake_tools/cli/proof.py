"""`minecake bench`, `bench-console` and `minecake drill`. Each runs on a stack of its own."""

import signal
import sys
from collections.abc import Coroutine
from contextlib import aclosing
from typing import Annotated, TypeVar

import typer

from minecake.config.model import did_you_mean
from minecake.infra import tasks
from minecake.runtime.process import stopped_by
from minecake_tools.bench import console, mining
from minecake_tools.bench import terrain as terrain_bench
from minecake_tools.cli.common import AsJson, failures_explained, print_json
from minecake_tools.drill import runner
from minecake_tools.drill.catalogue import DRILLS, QUICK
from minecake_tools.errors import ToolError

T = TypeVar("T")

Seed = Annotated[int, typer.Option(min=0, help="Decides the load, and when each fault strikes.")]


def bench(
    players: Annotated[int, typer.Option(min=1, max=mining.MOST_PLAYERS)] = 1000,
    seconds: Annotated[float, typer.Option(min=1, max=3600, help="After a warm-up.")] = 60,
    search: Annotated[bool, typer.Option(help="Find the most players held.")] = False,
    terrain: Annotated[bool, typer.Option(help="Measure terrain reads instead.")] = False,
    shared_view: Annotated[bool, typer.Option(help="All servers watch all tunnels.")] = False,
    dynamite: Annotated[bool, typer.Option(help="Give everyone Dynamite too.")] = False,
    mines: Annotated[bool, typer.Option(help="Put a tenth in private mines.")] = True,
    baseline: Annotated[bool, typer.Option(help="Run pgbench first.")] = True,
    seed: Seed = 1,
    as_json: AsJson = False,
) -> None:
    """Measure the whole stack under top-rank miners. Fails if a swing is refused or unpaid."""
    trial = mining.Trial(players, seconds, seed, baseline, shared_view, dynamite, mines)
    say = (lambda _: None) if as_json else _progress
    with failures_explained(as_json=as_json):
        if terrain:
            rate = _until_interrupted(terrain_bench.columns_per_second(seconds, seed))
            print_json({"columns_per_s": rate}) if as_json else print(f"{rate} chunk columns/s")
            return
        if search:
            reports = _until_interrupted(mining.search(trial, say))
        else:
            reports = [_until_interrupted(mining.measure(trial, say))]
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
        report = _until_interrupted(console.measure(players, rows, _progress))
    print_json(report)
    if not report["met"]:
        raise typer.Exit(1)


def drill(
    names: Annotated[list[str] | None, typer.Argument(help="All of them by default.")] = None,
    quick: Annotated[bool, typer.Option(help="Run a subset that takes about a minute.")] = False,
    list_them: Annotated[bool, typer.Option("--list", help="Print their names.")] = False,
    seed: Seed = 1,
    max_recovery: Annotated[
        float, typer.Option(min=0, help="Fail if the game takes more seconds than this to be back.")
    ] = runner.MAX_RECOVERY_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Break the stack under load, and check that nothing is lost or duplicated."""
    chosen = list(dict.fromkeys([*(names or []), *(QUICK if quick else ())])) or list(DRILLS)
    for name in chosen:
        if name not in DRILLS:
            hint = did_you_mean(name, DRILLS) or ": --list gives their names"
            raise typer.BadParameter(f"there is no drill '{name}'{hint}")
    if list_them:
        print_json({"names": chosen}) if as_json else print("\n".join(chosen))
        return

    async def run() -> list[runner.Result]:
        results = []
        drills = [DRILLS[name] for name in chosen]
        async with aclosing(runner.run_all(drills, seed, max_recovery)) as each:
            async for result in each:
                results.append(result)
                if not as_json:
                    print(result.as_text(), flush=True)
        return results

    with failures_explained(as_json=as_json):
        results = _until_interrupted(run())
    if as_json:
        print_json({"seed": seed, "drills": [result.as_json() for result in results]})
    if not all(result.passed for result in results):
        raise typer.Exit(1)


def _progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _until_interrupted(work: Coroutine[None, None, T]) -> T:
    async def run() -> T:
        with stopped_by(signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            return await work
        raise ToolError("interrupted")

    return tasks.run(run())
