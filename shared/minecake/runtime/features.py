"""A feature declares all that it has in one manifest, and a service is a list of features."""

import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from minecake.base.values import Settings
from minecake.config.schema import Check
from minecake.config.systems import StandIn, System
from minecake.config.texts import DefaultTexts
from minecake.infra import pruning
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.routes import Route
from minecake.runtime.subscriptions import Subscriber, topic_of
from minecake.runtime.unit_of_work import UnitOfWork

_SUBSCRIBERS_WAKE_SECONDS = 1


@dataclass(frozen=True)
class Every:
    """This job runs in a transaction, and again this many seconds after each time it ends."""

    seconds: float
    run: Callable[[UnitOfWork], Awaitable[object]]


def prune_when_over(table: str, end_ms: str) -> Every:
    """Return a job that deletes rows 30 days after their end, which `end_ms` gives in SQL."""

    async def run(work: UnitOfWork) -> None:
        await pruning.prune(work.tx, table, f"{end_ms} < $1", work.now_ms - pruning.KEPT_MS)

    run.__name__ = f"prune_{table}"
    return Every(pruning.EVERY_SECONDS, run)


@dataclass(frozen=True)
class Feature:
    module: str
    """Pass `__name__`. Its last part is the feature's key, and its `texts/` has the defaults."""
    needs: Sequence[str] = ()
    """It imports from these features and no others, which `make lint` checks."""
    switch: System | None = None
    """While this is off, its commands do not exist and its players' routes refuse."""
    settings: Sequence[type[Settings]] = ()
    checks: Sequence[Check] = ()
    """A replica runs no configuration that fails one of these."""
    strict_checks: Sequence[Check] = ()
    """An owner can apply no configuration that fails one of these, but a stored one still runs."""
    routes: Sequence[Route] = ()
    commands: Sequence[Command] = ()
    jobs: Sequence[Every] = ()
    subscriptions: Sequence[Subscriber[Any]] = ()
    provides: Sequence[object] = ()
    """These go to the registry, for their hosts. docs/features.md lists the kinds."""
    start: Callable[[Runtime], Awaitable[None]] | None = None
    """This sets up listeners, and any job that keeps state between its runs."""

    @property
    def key(self) -> str:
        return self.module.rpartition(".")[2].removeprefix("minecake_")

    def registered(self) -> Iterator[object]:
        """Yield what every process must know of this feature, whichever service runs it."""
        for folder in getattr(sys.modules[self.module], "__path__", ()):
            yield DefaultTexts(Path(folder))
        if self.switch:
            yield self.switch
        yield from (StandIn(own.file, own.stand_in) for own in self.settings if own.stand_in)
        system = self.switch.key if self.switch else None
        yield from (command.known_as(system) for command in self.commands)
        yield from self._subscriptions()
        yield from self.provides

    def served(self) -> Iterator[Route]:
        for route in self.routes:
            if self.switch and route.behind_switch:
                yield route.behind_switch(self.switch.key)
            else:
                yield route
        for command in self.commands:
            yield from command.routes()

    async def run_in(self, runtime: Runtime) -> None:
        if self.start:
            await self.start(runtime)
        for job in self.jobs:
            runtime.work_every(job.seconds, job.run)
        for own in self._subscriptions():
            job_name = own.handle.__name__
            runtime.work_through(_SUBSCRIBERS_WAKE_SECONDS, own.handle_waiting, job_name)

    def _subscriptions(self) -> list[Subscriber[Any]]:
        return [
            replace(own, topic=own.topic or topic_of(own.event, self.key))
            for own in self.subscriptions
        ]


@dataclass(frozen=True)
class Service:
    name: str
    features: Sequence[Feature]

    def routes(self) -> Iterator[Route]:
        for feature in self.features:
            yield from feature.served()
