"""A testbed is a stack with two replicas of each service, its clients, and ways to break it."""

import asyncio
import contextlib
import functools
import random
import signal
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from minecake_tools.client.api import Api
from minecake_tools.drill import outside
from minecake_tools.drill.gains_observer import GainsObserver
from minecake_tools.drill.mining import REGROWTH_SECONDS
from minecake_tools.drill.observations import Observations
from minecake_tools.drill.relay import Relay
from minecake_tools.load import social
from minecake_tools.load.balances import ExpectedBalances
from minecake_tools.load.bots import Bots
from minecake_tools.load.scratch import load_config, scratch_stack
from minecake_tools.stack.local import LocalStack, Shape, start_all

BOT_GROUPS = 2
BOTS_A_GROUP = 24
_RETRY_SECONDS = 100
_WAIT_SECONDS = 45


class DrillFailed(Exception):
    """Something that a drill waits for, or checks on the way, did not happen."""


@dataclass
class Testbed:
    stack: LocalStack
    bot_groups: list[Bots]
    admin: Api
    relay: Relay
    gains: GainsObserver
    expected: ExpectedBalances = field(default_factory=ExpectedBalances)
    rng: random.Random = field(default_factory=random.Random)
    observed: Observations = field(default_factory=Observations)
    kinds: tuple[str, ...] = ()
    """These kinds of work are under way."""
    fault_ended: float = 0
    recovery_seconds: float = 0

    async def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _WAIT_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise DrillFailed(f"after {_WAIT_SECONDS} s, still waiting for {what}")
            await asyncio.sleep(0.02)

    async def until_serving(self, *kinds: str, since: float = 0) -> None:
        """Wait for a success of each kind of work, or of these, sent after `since` or from now."""
        since = since or time.monotonic()

        def has_succeeded(kind: str) -> bool:
            return self.observed.last_begun.get(kind, 0) >= since

        for kind in kinds or self.kinds:
            await self.until(functools.partial(has_succeeded, kind), kind)

    async def until_recovered(self) -> None:
        ended = self.fault_ended or time.monotonic()
        self.fault_ended = 0
        await self.until_serving(since=ended)
        self.recovery_seconds = max(self.recovery_seconds, time.monotonic() - ended)

    async def until_batch_in_flight(self) -> None:
        """Wait a random time, and then for a batch that is claimed but not yet acknowledged."""
        await asyncio.sleep(self.rng.uniform(0.2, 1.2))
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.gains.next_gains(), 2)

    def send_signal(self, number: signal.Signals, *names: str) -> None:
        """Signal these processes and their children, such as Postgres's backends."""
        for child in (self.stack.children[name] for name in names):
            if child.process and child.is_running:
                parent = psutil.Process(child.process.pid)
                for process in (parent, *parent.children()):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.send_signal(number)

    async def kill(self, *names: str) -> None:
        self.send_signal(signal.SIGSTOP, *names)  # so that nothing is forked in between
        self.send_signal(signal.SIGKILL, *names)
        await asyncio.gather(*(self.stack.children[name].stop(signal.SIGKILL) for name in names))

    async def stop(self, *names: str) -> None:
        await asyncio.gather(*(self.stack.children[name].stop() for name in names))

    async def start(self, *names: str) -> None:
        """Start these processes. The time that they take counts as recovery."""
        self.fault_ended = time.monotonic()
        await start_all(self.stack.children[name] for name in names)

    async def restore(self) -> None:
        """Undo whatever a drill that failed midway has left."""
        self.relay.cut_chance = 0
        self.send_signal(signal.SIGCONT, *self.stack.children)
        await start_all(child for child in self.stack.children.values() if not child.is_running)


@asynccontextmanager
async def new_testbed(shape: Shape, seed: int, disk: Path | None = None) -> AsyncIterator[Testbed]:
    config = load_config(REGROWTH_SECONDS)
    outside.add_settings(config.trees)
    async with scratch_stack(config, shape, disk) as stack, attach_testbed(stack, seed) as testbed:
        yield testbed


@asynccontextmanager
async def attach_testbed(stack: LocalStack, seed: int) -> AsyncIterator[Testbed]:
    """Join the bots to a stack that is running."""
    async with AsyncExitStack() as exits:
        enter = exits.enter_async_context
        relay, admin_relay = (
            Relay([stack.ports[name] for name in stack.replicas_of(service)], random.Random(seed))
            for service in ("gateway", "admin")
        )
        url = await enter(relay.listening())
        admin_url = await enter(admin_relay.listening())
        api = await enter(Api(url, stack.secrets.proxy_key, _RETRY_SECONDS))
        admin = await enter(Api(admin_url, stack.secrets.admin_key, _RETRY_SECONDS))
        bot_groups = [Bots(api, number, BOTS_A_GROUP, seed) for number in range(BOT_GROUPS)]
        for bots in bot_groups:
            exits.push_async_callback(bots.stream.close)
            await bots.join(autosell_every=2)
            await social.create_gangs(bots)
            await social.open_mines(bots)
        yield Testbed(
            stack, bot_groups, admin, relay, await enter(GainsObserver.open(stack.environment))
        )
