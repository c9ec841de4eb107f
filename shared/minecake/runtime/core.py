"""The runtime holds a service's connections and background jobs, from start to clean shutdown."""

import asyncio
import contextlib
import functools
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from prometheus_client import Gauge

from minecake.base import compiled
from minecake.base.amounts import AmountError
from minecake.base.clock import Clock
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, RemoteRefusal, amount_refused
from minecake.catalogue.build import catalogue
from minecake.config import store as config_store
from minecake.config.files import read_folder
from minecake.config.live import LiveConfig
from minecake.config.model import Config
from minecake.config.schema import Schema
from minecake.config.texts import DEFAULT_LOCALE
from minecake.infra import gains_watch, outages, replicas, requests, subjects, timeline
from minecake.infra.bus import Bus
from minecake.infra.database import Database, run_in_thread
from minecake.infra.environment import Environment
from minecake.infra.gains import GainsBuffer
from minecake.infra.jobs import Job, Jobs
from minecake.infra.keyspace import Keyspace
from minecake.infra.migrate import migrate
from minecake.infra.tls import Tls
from minecake.internal.v1.bus_pb2 import SettleRequest, Sightings
from minecake.ledger.errors import LedgerError
from minecake.ledger.flows import Flows
from minecake.modifiers import store as modifier_store
from minecake.modifiers.perks import perk_assets
from minecake.modifiers.rules import player_scope
from minecake.modifiers.snapshots import Snapshots
from minecake.runtime.outbox import SNAPSHOT, Outbox
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain import spaces
from minecake.terrain.mirror import Mirror
from minecake.terrain.positions import Positions
from minecake.terrain.space import Space
from minecake.terrain.store import Terrain
from minecake.text.refusals import refusal_message
from minecake.v1.refusal_pb2 import Refusal

_CONFIG_VERSION = Gauge("minecake_config_version", "The configuration that this process runs")
_SETTLE_SECONDS = 5


class Runtime:
    def __init__(self, name: str, environment: Environment, schema: Schema, clock: Clock) -> None:
        self.name = name
        self.environment = environment
        self.schema = schema
        self.clock = clock
        self.bus = Bus(environment.namespace, self.explain)
        self.database = Database(
            environment.postgres_url,
            replicas.connection_name(name),
            Tls.read(environment.postgres_tls),
            ad_hoc_queries=name == "admin",
        )
        self.keyspace = Keyspace(
            environment.redis_url, environment.namespace, Tls.read(environment.redis_tls)
        )
        self.config = LiveConfig(self.database, schema)
        self.snapshots = Snapshots(self.database, self.keyspace, self.config)
        self.outbox = Outbox(self.database, self.bus, self.snapshots)
        self.terrain = Terrain(self.keyspace)
        self.mirror = Mirror(self.terrain)
        """This is empty until used. A service that saves its sections calls `maintain_mirror`."""
        self.positions = Positions()
        """This is empty until the service calls `follow_positions`."""
        self.gains = GainsBuffer(self.bus, environment)
        self.timeline = timeline.Timeline(self.database, self.keyspace)
        self.listeners = AsyncExitStack()
        """These let work in from outside. They are closed first, while all else still runs."""
        self.url = ""
        """The service's API listens here, if it has one."""
        self.jobs = Jobs()
        self.after_jobs = AsyncExitStack()
        """These are closed once the jobs have stopped, while the servers are still connected."""
        self._follows_positions = False

    async def connect(self) -> None:
        await self.database.open()
        await self.bus.connect(
            self.environment.nats_url, f"minecake-{self.name}", Tls.read(self.environment.nats_tls)
        )

    async def start(self) -> None:
        """Wait for NATS, Redis and Postgres, however long they take."""
        await self.connect()
        await until_available("starting", self.keyspace.check)
        await until_available("starting", self._prepare_database)
        await self.bus.listen(subjects.CONFIG_CHANGED, lambda _: self._refresh_config())
        self.every(timeline.BEAT_SECONDS, self.timeline.keep_timeline)
        self.every(2, self._refresh_config)
        self.every(1, self._relay_outbox)
        self.every(60, self._prune_requests)

    async def stop(self) -> None:
        await self.listeners.aclose()
        await self.bus.stop_serving()
        await self.jobs.stop()
        await self.after_jobs.aclose()
        await self.bus.close()
        await self.keyspace.close()
        with contextlib.suppress(*outages.OUTAGES):
            await self.database.close()

    def every(
        self, seconds: float, job: Callable[[], Awaitable[object]], *, steadily: bool = False
    ) -> None:
        """Run a job now, then again `seconds` after each time it ends, even by failing.

        With `steadily`, the seconds count from each time that it starts.
        """
        self.jobs.all.append(Job(seconds, job, steadily=steadily))

    def work_every(self, seconds: float, job: Callable[[UnitOfWork], Awaitable[object]]) -> None:
        """Repeat a job as `every` does, with a transaction for each run."""

        @functools.wraps(job)
        async def in_a_transaction() -> None:
            async with self.work() as work:
                await job(work)

        self.every(seconds, in_a_transaction)

    def work_through(
        self, seconds: float, job: Callable[[UnitOfWork], Awaitable[bool]], name: str = ""
    ) -> None:
        """Repeat a job as `every` does, each time until it says that there is no more to do.

        Each call of the job has a transaction of its own.
        """

        async def until_done() -> None:
            has_more = True
            while has_more:
                async with self.work() as work:
                    has_more = await job(work)

        until_done.__name__ = name or job.__name__
        self.every(seconds, until_done)

    def start_series(self, create: Callable[[Config], None]) -> None:
        """Have `create` label its counters now, and for each later configuration.

        Prometheus sees no increase in a series that it first finds above 0.
        """

        create(latest := self.config.current)

        async def start_series() -> None:
            nonlocal latest
            if self.config.current is not latest:
                create(latest := self.config.current)

        self.every(1, start_series)

    async def load_loops(self, *packages: str) -> None:
        """Load these packages' compiled loops, and the lookup's, so that none is loaded in play."""
        await asyncio.to_thread(compiled.load, "minecake.base", *packages)

    def maintain_mirror(self, every_seconds: float, patience_seconds: float) -> None:
        async def maintain_terrain() -> None:
            await self.mirror.maintain(patience_seconds)

        self.every(every_seconds, maintain_terrain)

    async def watch_gains(self) -> None:
        """Look for lost gains from now on. Call this before adding or purging any."""
        watch = gains_watch.GainsWatch(self.database, self.timeline, self.gains, self.clock)
        await until_available("starting", watch.watch_gains)
        self.every(gains_watch.EVERY_SECONDS, watch.watch_gains)

    async def follow_positions(self) -> None:
        async def hear(content: bytes) -> None:
            self.positions.take(Sightings.FromString(content))

        if not self._follows_positions:
            self._follows_positions = True
            await self.bus.listen(subjects.POSITIONS, hear)

    @asynccontextmanager
    async def work(self, request_id: str = "") -> AsyncIterator[UnitOfWork]:
        """Open a transaction, whose snapshots and messages have gone out when the block ends."""
        async with self.database.transaction() as tx:
            # Admin makes the changes that pause play, and its reports would make the pause long.
            query = config_store.LATEST if self.name == "admin" else config_store.HELD
            config = await self.config.at(tx, await self.timeline.check_and_select(tx, query))
            flows = Flows(config.derive(perk_assets))
            work = UnitOfWork(self, tx, config, self.clock.now_ms(), request_id, flows=flows)
            yield work
            if flows.debtors and (cleared := await work.ledger.repay_debts()):
                await work.tell_or_keep(cleared, Phrase("debt.repaid"))
            work.stale_scopes |= set(map(player_scope, work.flows.watched_holders))
            await modifier_store.bump_versions(tx, work.stale_scopes)
            messages = [(SNAPSHOT, scope.encode()) for scope in work.stale_scopes]
            messages += work.outbox_messages
            written = await self.outbox.write(tx, messages, request_id, work.now_ms)
        work.flows.count()
        await self.outbox.deliver(written)

    async def space(self, key: str) -> Space:
        """Return a world or a mine, in the epoch that Redis has."""
        config = self.config.current
        if spaces.may_exist(config, key):
            if not spaces.is_mine(key):
                return spaces.space_of(config, await self.terrain.epoch(key))
            _, heads = await self.terrain.heads([key])
            if (epoch := heads[key].epoch) and spaces.is_usable(config, epoch):
                return spaces.space_of(config, epoch)
        raise Refused(Reason.REASON_UNKNOWN_WORLD, world=key)

    async def settle(self, holder: int) -> None:
        """Return once every swing acknowledged so far is in this holder's balances."""
        request = SettleRequest(holder=holder).SerializeToString()
        await self.bus.request(subjects.SETTLE, request, _SETTLE_SECONDS)

    def explain(self, doing: str, error: Exception, locale: str = DEFAULT_LOCALE) -> Refusal:
        """Turn an error into the caller's answer. Any but a refusal leaves the outcome unknown."""
        config = self.config.current
        match error:
            case RemoteRefusal():
                return error.refusal
            case Refused():
                refused = error
            case AmountError():
                refused = amount_refused(error)
            case LedgerError():
                refused = error.refused(catalogue(config))
            case _:
                outages.report(doing, error)
                refused = Refused(Reason.REASON_UNAVAILABLE)
        return refusal_message(refused, config, locale)

    async def _prepare_database(self) -> None:
        await self.timeline.check_not_restoring()
        await migrate(self.database)
        await self.timeline.join(await self.gains.last())
        async with self.database.transaction() as tx:
            # Files only seed an empty database: a restart never changes the running game.
            if await config_store.lock_if_empty(tx):
                contents = read_folder(self.environment.config)
                config = await run_in_thread(tx, lambda: self.schema.load(contents))
                await config_store.publish(tx, config, config.trees, self.clock.now_ms())
        await self._refresh_config()

    async def _refresh_config(self) -> None:
        await self.config.refresh()
        _CONFIG_VERSION.set(self.config.current.version)

    async def _relay_outbox(self) -> None:
        await self.outbox.relay(self.clock.now_ms())

    async def _prune_requests(self) -> None:
        async with self.database.connection() as connection:
            await requests.prune(connection, self.clock.now_ms())


async def until_available(doing: str, attempt: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await attempt()
        except outages.OUTAGES as error:
            outages.report(doing, error)
            await asyncio.sleep(0.25)
        else:
            return
