"""Measure one run of the benchmark, or search for the most players that the stack holds."""

import asyncio
import gc
import itertools
import math
import random
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace

import numpy as np

from minecake.config.model import Config
from minecake.ledger import assets
from minecake.v1.terrain_pb2 import VIEW_PLAYER, VIEW_UNSPECIFIED, View
from minecake_gateway.streams import MAX_STREAMS
from minecake_tools.bench import meters, seed_perks, traffic, views
from minecake_tools.bench.baseline import pgbench_tps
from minecake_tools.bench.report import Report
from minecake_tools.client.api import Api
from minecake_tools.errors import ToolError
from minecake_tools.load import social
from minecake_tools.load.balances import ExpectedBalances
from minecake_tools.load.bots import MAX_PLAYERS, REGIONS, Bots
from minecake_tools.load.roamers import Roamers
from minecake_tools.load.scratch import load_config, scratch_stack
from minecake_tools.stack.local import LocalStack, Shape
from minecake_tools.stack.ports import HOST

MOST_PLAYERS = REGIONS * MAX_PLAYERS
REGROWTH_SECONDS = 3
WARM_UP_SECONDS = REGROWTH_SECONDS + 1
"""By then, blocks regrow as fast as they break."""
_PAID_WITHIN_SECONDS = 30
_ZONE_BLOCKS = 15

Progress = Callable[[str], None]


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
    sync_always: bool = False
    per_server: int = MAX_PLAYERS
    chunks: bool = False
    """Players roam the worlds and load what they see, and visitors come and go."""
    hide_ores: bool = False
    replicas: int = 1
    """The gateway and mining each have this many."""

    @property
    def servers(self) -> int:
        return math.ceil(self.players / self.per_server)

    @property
    def view(self) -> View:
        return VIEW_PLAYER if self.hide_ores else VIEW_UNSPECIFIED


async def measure(trial: Trial, progress: Progress) -> Report:
    if trial.servers > MAX_STREAMS:
        raise ToolError(
            f"that makes {trial.servers} game servers, and a gateway takes {MAX_STREAMS}: "
            "raise --per-server"
        )
    config = load_config(REGROWTH_SECONDS)
    shape = Shape(sync_always=trial.sync_always, swing_replicas=trial.replicas)
    async with scratch_stack(config, shape) as stack, AsyncExitStack() as connections:
        tps = None
        if trial.baseline:
            progress("Measuring the baseline with pgbench…")
            tps = await pgbench_tps(stack.environment.postgres_url, trial.seconds)
        progress(f"{trial.players} players are joining…")
        bot_groups = []
        ports = itertools.cycle(stack.ports[name] for name in stack.replicas_of("gateway"))
        for number in range(count := trial.servers):
            api = Api(f"http://{HOST}:{next(ports)}", stack.secrets.proxy_key)
            await connections.enter_async_context(api)
            size = len(range(number, trial.players, count))
            bots = (Roamers if trial.chunks else Bots)(api, number, size, trial.seed, count)
            connections.push_async_callback(bots.stream.close)
            bot_groups.append(bots)
        await _prepare(bot_groups, config, trial)
        progress(f"Mining for {WARM_UP_SECONDS} + {trial.seconds:g} s…")
        return await _run(stack, bot_groups, trial, tps)


async def _prepare(bot_groups: Sequence[Bots], config: Config, trial: Trial) -> None:
    at_once = asyncio.Semaphore(4)

    async def prepare(bots: Bots) -> None:
        async with at_once:
            await bots.join()
            await seed_perks.equip(bots, config, dynamite=trial.dynamite)
            await social.create_gangs(bots)
            if trial.mines:
                await social.open_mines(bots, trial.view)
            if not trial.chunks:
                for visible in bot_groups if trial.shared_view else [bots]:
                    await bots.subscribe(visible.chunks(), trial.view)

    await asyncio.gather(*map(prepare, bot_groups))


async def search(first: Trial, progress: Progress) -> list[Report]:
    """Add half as many players until a run is not held, then bisect to the nearest 250."""
    reports: list[Report] = []
    held = 0
    not_held = None
    players = first.players
    while players not in (held, not_held):
        trial = replace(first, players=players, baseline=first.baseline and not reports)
        reports.append(report := await measure(trial, progress))
        report.pgbench_tps = reports[0].pgbench_tps
        progress(
            f"{players} players: {'; '.join(report.missed()) or 'held'} (p99 {report.p99_ms} ms)"
        )
        if report.missed():
            not_held = players
        else:
            held = players
        if not_held is None:
            players = min(math.ceil(1.5 * held / MAX_PLAYERS) * MAX_PLAYERS, MOST_PLAYERS)
        else:
            players = max((held + not_held) // 2 // MAX_PLAYERS * MAX_PLAYERS, held)
    return reports


async def _run(
    stack: LocalStack, bot_groups: Sequence[Bots], trial: Trial, tps: float | None
) -> Report:
    loaders = [views.Views(bots, trial.view) for bots in bot_groups if trial.chunks]
    for loader in loaders:
        await loader.follow_miners(0)
    gc.freeze()
    gc.set_threshold(20_000)
    expected = ExpectedBalances()
    usage = meters.Meters(stack)
    rng = random.Random(trial.seed)
    first = time.perf_counter() + 0.1
    window = traffic.Window(first + WARM_UP_SECONDS, first + WARM_UP_SECONDS + trial.seconds)
    requests = traffic.CommandsAndReads(bot_groups, expected, window, trial.seed)
    schedules: list[tuple[float, traffic.Act]] = [
        *(
            (traffic.TICKS_A_SECOND, traffic.SwingTraffic(bots, expected, window).tick)
            for bots in bot_groups
        ),
        (traffic.COMMANDS_A_SECOND, requests.command),
    ]
    if trial.chunks:
        visitors = views.Visitors(list(zip(bot_groups, loaders, strict=True)), window, trial.seed)
        schedules.append((trial.players / views.PLAYERS_FOR_A_VISIT_A_SECOND, visitors.visit))
    else:
        schedules.append((traffic.READS_A_SECOND, requests.read))
    for loader in loaders:
        window.failed_calls += loader.window.failed_calls
        loader.window = window
        schedules.append((views.UPDATES_A_SECOND, loader.follow_miners))
    async with asyncio.TaskGroup() as group:
        group.create_task(usage.watch(window.start, window.end))
        for rate, act in schedules:  # game servers do not tick in step
            group.create_task(
                traffic.on_schedule(first + rng.random() / rate, window.end, rate, act)
            )
    await asyncio.gather(*(loader.finish() for loader in loaders))
    redis = await meters.redis_footprint(stack, [space.id for space in bot_groups[0].open_worlds()])
    unpaid = await _unpaid_swings(stack, expected)

    def percentile_ms(what: str, percent: int) -> float:
        return round(float(np.percentile(window.latencies[what] or [0], percent)) * 1000, 1)

    elapsed = max(window.end, window.last_answer) - window.start
    swings = max(window.swings, 1)
    cpu = usage.cpu_seconds | {"total": sum(usage.cpu_seconds.values())}
    return Report(
        players=trial.players,
        servers=trial.servers,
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
        columns_per_s=round(window.columns / trial.seconds),
        screen_p99_ms=percentile_ms("screen", 99),
        claims_per_s=round(usage.claims / trial.seconds),
        tries_per_claim=round(usage.claim_tries / max(usage.claims, 1), 2),
        refused=window.refused,
        overtaken=window.overtaken,
        unpaid=unpaid,
        failed_calls=window.failed_calls,
        cues_missing=window.cues_due - window.cues_received,
        lag_s={name: round(max(lags), 2) for name, lags in usage.lags.items()},
        lag_growth_s={name: round(meters.growth(lags), 2) for name, lags in usage.lags.items()},
        cpu_us_per_swing={name: round(seconds / swings * 1e6, 2) for name, seconds in cpu.items()},
        stolen_s=round(usage.stolen_seconds, 1),
        memory_mb=usage.memory_mb,
        redis=redis,
        pgbench_tps=tps and round(tps),
    )


async def _unpaid_swings(stack: LocalStack, expected: ExpectedBalances) -> int:
    """Estimate unpaid swings from missing blocks, with at least one for each player who differs."""
    deadline = time.monotonic() + _PAID_WITHIN_SECONDS
    while True:
        await asyncio.sleep(1)
        differences = await expected.differences(stack.environment.postgres_url)
        if not differences or time.monotonic() > deadline:
            break
    names = {name for name, _ in differences}
    return sum(
        max(1, math.ceil(-differences[name, assets.BLOCKS] / _ZONE_BLOCKS)) for name in names
    )
