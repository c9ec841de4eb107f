"""One measured run, and the search for the most players held."""

import asyncio
import gc
import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from minecake.ledger import assets
from minecake_tools.bench import meters, outfit, traffic
from minecake_tools.bench.baseline import pgbench_tps
from minecake_tools.bench.report import Report
from minecake_tools.client.api import Api
from minecake_tools.load import company
from minecake_tools.load.books import Books
from minecake_tools.load.crew import MAX_CREWS, MAX_PLAYERS, Crew
from minecake_tools.load.scratch import load_config, scratch_stack
from minecake_tools.stack.local import LocalStack, Shape

MOST_PLAYERS = MAX_CREWS * MAX_PLAYERS
REGROWTH_SECONDS = 3
WARM_UP_SECONDS = REGROWTH_SECONDS + 1
"""By then, blocks regrow as fast as they break."""
_PAID_WITHIN_SECONDS = 30
_ZONE_BLOCKS = 15

Say = Callable[[str], None]


@dataclass(frozen=True)
class Trial:
    players: int
    seconds: float
    seed: int
    baseline: bool
    shared_view: bool
    """Every game server watches every player's tunnels, not only those of its own."""
    dynamite: bool = False
    mines: bool = True


async def measure(trial: Trial, say: Say) -> Report:
    config = load_config(REGROWTH_SECONDS)
    async with (
        scratch_stack(config, Shape()) as stack,
        Api(stack.addresses.gateway, stack.secrets.proxy_key) as api,
    ):
        tps = None
        if trial.baseline:
            say("Measuring the baseline with pgbench…")
            tps = await pgbench_tps(stack.environment.postgres_url, trial.seconds)
        say(f"{trial.players} players are joining…")
        count = math.ceil(trial.players / MAX_PLAYERS)
        sizes = [len(range(number, trial.players, count)) for number in range(count)]
        crews = [Crew(api, number, size, trial.seed) for number, size in enumerate(sizes)]
        at_once = asyncio.Semaphore(4)

        async def prepare(crew: Crew) -> None:
            async with at_once:
                await crew.join()
                await outfit.equip(crew, config, dynamite=trial.dynamite)
                await company.found_gangs(crew)
                if trial.mines:
                    await company.open_mines(crew)
                for watched in crews if trial.shared_view else [crew]:
                    await crew.subscribe(watched.chunks())

        try:
            await asyncio.gather(*map(prepare, crews))
            say(f"Mining for {WARM_UP_SECONDS} + {trial.seconds:g} s…")
            return await _run(stack, crews, trial, tps)
        finally:
            await asyncio.gather(*(crew.stream.close() for crew in crews))


async def search(first: Trial, say: Say) -> list[Report]:
    """Up by halves until a run is not held, then by bisection to one game server's worth."""
    reports: list[Report] = []
    held, not_held, players = 0, None, first.players
    while players not in (held, not_held):
        trial = replace(first, players=players, baseline=first.baseline and not reports)
        reports.append(report := await measure(trial, say))
        report.pgbench_tps = reports[0].pgbench_tps
        say(f"{players} players: {'; '.join(report.missed()) or 'held'} (p99 {report.p99_ms} ms)")
        held, not_held = (held, players) if report.missed() else (players, not_held)
        if not_held is None:
            players = min(math.ceil(1.5 * held / MAX_PLAYERS) * MAX_PLAYERS, MOST_PLAYERS)
        else:
            players = max((held + not_held) // 2 // MAX_PLAYERS * MAX_PLAYERS, held)
    return reports


async def _run(stack: LocalStack, crews: Sequence[Crew], trial: Trial, tps: float | None) -> Report:
    gc.freeze()
    books, watched, dice = Books(), meters.Meters(stack), random.Random(trial.seed)
    first = time.perf_counter() + 0.1
    window = traffic.Window(first + WARM_UP_SECONDS, first + WARM_UP_SECONDS + trial.seconds)
    trickle = traffic.Trickle(crews, books, window, trial.seed)
    schedules = [
        *((traffic.TICKS_A_SECOND, traffic.Swinging(crew, books, window).tick) for crew in crews),
        (traffic.COMMANDS_A_SECOND, trickle.command),
        (traffic.READS_A_SECOND, trickle.read),
    ]
    async with asyncio.TaskGroup() as group:
        group.create_task(watched.watch(window.start, window.end))
        for rate, act in schedules:  # game servers do not tick in step
            group.create_task(
                traffic.on_schedule(first + dice.random() / rate, window.end, rate, act)
            )
    redis = await meters.redis_footprint(stack, [space.id for space in crews[0].open_worlds()])
    unpaid = await _unpaid_swings(stack, books)

    def percentile_ms(what: str, percent: int) -> float:
        return round(float(np.percentile(window.latencies[what] or [0], percent)) * 1000, 1)

    elapsed, swings = max(window.end, window.last_answer) - window.start, max(window.swings, 1)
    cpu = watched.cpu_seconds | {"total": sum(watched.cpu_seconds.values())}
    return Report(
        players=trial.players,
        seconds=trial.seconds,
        swings_per_s=round(window.swings / elapsed),
        blocks_per_s=round(window.blocks / elapsed),
        blocks_per_swing=round(window.blocks / swings, 2),
        p50_ms=percentile_ms("ack", 50),
        p99_ms=percentile_ms("ack", 99),
        cue_p50_ms=percentile_ms("cue", 50),
        cue_p99_ms=percentile_ms("cue", 99),
        command_p50_ms=percentile_ms("command", 50),
        command_p99_ms=percentile_ms("command", 99),
        read_p99_ms=percentile_ms("read", 99),
        refused=window.refused,
        overtaken=window.overtaken,
        unpaid=unpaid,
        failed_calls=window.failed_calls,
        cues_missing=window.cues_due - window.cues_heard,
        lag_s={name: round(max(lags), 2) for name, lags in watched.lags.items()},
        lag_growth_s={name: round(meters.growth(lags), 2) for name, lags in watched.lags.items()},
        cpu_us_per_swing={name: round(seconds / swings * 1e6, 2) for name, seconds in cpu.items()},
        stolen_s=round(watched.stolen_seconds, 1),
        memory_mb=watched.memory_mb,
        redis=redis,
        pgbench_tps=tps and round(tps),
    )


async def _unpaid_swings(stack: LocalStack, books: Books) -> int:
    """By the blocks that Postgres lacks, and at least one for each player with any difference."""
    deadline = time.monotonic() + _PAID_WITHIN_SECONDS
    while True:
        await asyncio.sleep(1)
        differences = await books.differences(stack.environment.postgres_url)
        if not differences or time.monotonic() > deadline:
            break
    names = {name for name, _ in differences}
    return sum(
        max(1, math.ceil(-differences[name, assets.BLOCKS] / _ZONE_BLOCKS)) for name in names
    )
