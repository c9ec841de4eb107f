"""A stack with two replicas of each service, its clients, and the means to break it."""

import asyncio
import contextlib
import functools
import random
import signal
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

import psutil

from minecake_tools.client.api import Api
from minecake_tools.drill.mining import REGROWTH_SECONDS
from minecake_tools.drill.notes import Notes
from minecake_tools.drill.relay import Relay
from minecake_tools.drill.tap import Tap
from minecake_tools.load import company
from minecake_tools.load.books import Books
from minecake_tools.load.crew import Crew
from minecake_tools.load.scratch import load_config, scratch_stack
from minecake_tools.stack.local import LocalStack, Shape, start_all

CREWS, CREW_SIZE = 2, 24
SWINGS_PER_SECOND = 1000
"""The limit, which a backlog must not reach."""
_PATIENCE_SECONDS = 100
_WAIT_SECONDS = 45


class DrillFailed(Exception):
    """Something that a drill waits for, or checks on the way, did not happen."""


@dataclass
class Rig:
    stack: LocalStack
    crews: list[Crew]
    admin: Api
    relay: Relay
    tap: Tap
    books: Books = field(default_factory=Books)
    dice: random.Random = field(default_factory=random.Random)
    notes: Notes = field(default_factory=Notes)
    kinds: tuple[str, ...] = ()
    """Of work under way."""
    fault_ended: float = 0
    recovery_seconds: float = 0

    async def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _WAIT_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise DrillFailed(f"after {_WAIT_SECONDS} s, still waiting for {what}")
            await asyncio.sleep(0.02)

    async def until_serving(self, *kinds: str, since: float = 0) -> None:
        """Until work of these kinds, or of all, sent after `since` or now, has succeeded."""
        since = since or time.monotonic()

        def has_succeeded(kind: str) -> bool:
            return self.notes.last_begun.get(kind, 0) >= since

        for kind in kinds or self.kinds:
            await self.until(functools.partial(has_succeeded, kind), kind)

    async def until_recovered(self) -> None:
        ended, self.fault_ended = self.fault_ended or time.monotonic(), 0
        await self.until_serving(since=ended)
        self.recovery_seconds = max(self.recovery_seconds, time.monotonic() - ended)

    async def bad_moment(self) -> None:
        await asyncio.sleep(self.dice.uniform(0.2, 1.2))
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.tap.next_gains(), 2)

    def send(self, number: signal.Signals, *names: str) -> None:
        """Postgres's backends get it too."""
        for child in (self.stack.children[name] for name in names):
            if child.process and child.is_running:
                parent = psutil.Process(child.process.pid)
                for process in (parent, *parent.children()):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.send_signal(number)

    async def kill(self, *names: str) -> None:
        self.send(signal.SIGSTOP, *names)  # so that nothing is forked in between
        self.send(signal.SIGKILL, *names)
        await asyncio.gather(*(self.stack.children[name].stop(signal.SIGKILL) for name in names))

    async def stop(self, *names: str) -> None:
        await asyncio.gather(*(self.stack.children[name].stop() for name in names))

    async def start(self, *names: str) -> None:
        """The time that they take to start counts as recovery."""
        self.fault_ended = time.monotonic()
        await start_all(self.stack.children[name] for name in names)

    async def mend(self) -> None:
        """Undo whatever a drill that failed midway has left."""
        self.relay.cut_chance = 0
        self.send(signal.SIGCONT, *self.stack.children)
        await start_all(child for child in self.stack.children.values() if not child.is_running)


@asynccontextmanager
async def rigged(shape: Shape, seed: int) -> AsyncIterator[Rig]:
    config = load_config(REGROWTH_SECONDS, SWINGS_PER_SECOND)
    async with scratch_stack(config, shape) as stack, rig_on(stack, seed) as rig:
        yield rig


@asynccontextmanager
async def rig_on(stack: LocalStack, seed: int) -> AsyncIterator[Rig]:
    """Join the crews to a stack that is running."""
    async with AsyncExitStack() as exits:
        enter = exits.enter_async_context
        relay, admin_relay = (
            Relay([stack.ports[name] for name in stack.replicas_of(door)], random.Random(seed))
            for door in ("gateway", "admin")
        )
        url, admin_url = await enter(relay.listening()), await enter(admin_relay.listening())
        api = await enter(Api(url, stack.secrets.proxy_key, _PATIENCE_SECONDS))
        admin = await enter(Api(admin_url, stack.secrets.admin_key, _PATIENCE_SECONDS))
        crews = [Crew(api, number, CREW_SIZE, seed) for number in range(CREWS)]
        for crew in crews:
            exits.push_async_callback(crew.stream.close)
            await crew.join(autosell_every=2)
            await company.found_gangs(crew)
            await company.open_mines(crew)
        yield Rig(stack, crews, admin, relay, await enter(Tap.open(stack.environment)))
