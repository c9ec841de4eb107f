"""Measure what the stack uses under load: CPU, memory, lag, and room in Redis."""

import asyncio
import contextlib
import statistics
import time
from collections.abc import Sequence

import psutil

from minecake.infra.keyspace import Keyspace
from minecake.terrain import footprint
from minecake_tools.load.scratch import metric
from minecake_tools.stack.local import LocalStack

_MB = 1_000_000
_SAMPLES_BEFORE_A_FULL_SWEEP = 10
_LAGS = {
    "regrowth": ("world", "minecake_regrowth_lag_seconds"),
    "payment": ("economy", "minecake_payment_lag_seconds"),
}


class Meters:
    def __init__(self, stack: LocalStack) -> None:
        self._stack = stack
        self._processes = {
            name: psutil.Process(child.process.pid)
            for name, child in stack.children.items()
            if child.process
        } | {"load": psutil.Process()}
        self.cpu_seconds: dict[str, float] = {}
        self.stolen_seconds = self.claims = self.claim_tries = 0.0
        self.memory_mb: dict[str, int] = dict.fromkeys(self._processes, 0)
        self.lags: dict[str, list[float]] = {name: [] for name in _LAGS}

    async def watch(self, start: float, end: float) -> None:
        await asyncio.sleep(start - time.perf_counter())
        claims_before, tries_before = await self._claims()
        before = self._cpu()
        stolen_before = _stolen()
        while (left := end - time.perf_counter()) > 0:
            await asyncio.sleep(min(1, left))
            for name, process in self._processes.items():
                self.memory_mb[name] = max(self.memory_mb[name], process.memory_info().rss // _MB)
            for name, (service, series) in _LAGS.items():
                self.lags[name].append(max(await metric(self._stack, service, series), default=0))
        self.cpu_seconds = {name: used - before[name] for name, used in self._cpu().items()}
        self.stolen_seconds = _stolen() - stolen_before
        claims, tries = await self._claims()
        self.claims = claims - claims_before
        self.claim_tries = tries - tries_before
        self.memory_mb["postgres"] = self._shared_memory("postgres") // _MB

    def backend_cpu_seconds(self) -> float:
        return sum(seconds for name, seconds in self._cpu().items() if name != "load")

    async def _claims(self) -> list[float]:
        """Count the claims so far, and the times that one was sent to Redis."""
        replicas = self._stack.replicas_of("mining")
        series = "minecake_bundle_batches_count", "minecake_claim_tries_total"
        return [
            sum([sum(await metric(self._stack, one, name)) for one in replicas]) for name in series
        ]

    def _with_children(self, name: str) -> list[psutil.Process]:
        process = self._processes[name]
        return [process, *process.children()] if name in ("postgres", "redis") else [process]

    def _cpu(self) -> dict[str, float]:
        """Return CPU seconds by process, with Postgres's backends and Redis's forks, even ended."""
        used: dict[str, float] = dict.fromkeys(self._processes, 0)
        for name in self._processes:
            for process in self._with_children(name):
                with contextlib.suppress(psutil.NoSuchProcess):
                    used[name] += sum(process.cpu_times()[:4])
        return used

    def _shared_memory(self, name: str) -> int:
        """Count the pages that processes share only once, where the system can tell."""
        total = 0
        for process in self._with_children(name):
            with contextlib.suppress(psutil.Error):
                memory = process.memory_full_info()
                total += getattr(memory, "pss", memory.uss)
        return total


def _stolen() -> float:
    """Return the CPU seconds that a virtual machine's host has taken. Only Linux reports them."""
    return getattr(psutil.cpu_times(), "steal", 0.0)


def growth(samples: Sequence[float]) -> float:
    """Return how much higher the last third of the samples is than the first.

    The earliest are left out, since the payment lag is that of a sweep from before the load.
    """
    samples = samples[_SAMPLES_BEFORE_A_FULL_SWEEP:] or samples[-1:]
    third = max(len(samples) // 3, 1)
    return statistics.median(samples[-third:]) - statistics.median(samples[:third])


async def redis_footprint(stack: LocalStack, spaces: Sequence[str]) -> dict[str, float]:
    keyspace = Keyspace(stack.environment.redis_url, stack.environment.namespace)
    try:
        return vars(await footprint.measure(keyspace, spaces))
    finally:
        await keyspace.close()
