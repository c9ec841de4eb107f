"""A test's game runs every service in one event loop, over real servers.

Each game has a database and a namespace of its own.
"""

import asyncio
import uuid
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import datetime

from minecake.admin.v1 import access_pb2, books_pb2, catalogue_pb2, players_pb2
from minecake.admin.v1.endgame_pb2 import SetEnchantRequest
from minecake.base.clock import Clock
from minecake.infra import bus
from minecake.infra.environment import Environment
from minecake.modifiers import events
from minecake.runtime.process import running
from minecake_juice.screens import store as screens
from minecake_tools.client.api import Api
from minecake_tools.client.stream import Stance, positions_of
from minecake_tools.services import SCHEMA, SERVICES
from minecake_tools.stack.ports import free_port
from tests.harness import configs
from tests.harness.proxy import DEEP, Proxy
from tests.harness.waiting import eventually

PROXY_KEY, ADMIN_KEY = "proxy-key-for-the-tests", "admin-key-for-the-tests"
PASSWORD = "crème brûlée 42"


class SkippingClock(Clock):
    skipped_ms = 0
    stopped_at_ms = 0

    def now_ms(self):
        return (self.stopped_at_ms or super().now_ms()) + self.skipped_ms

    def stop(self):
        """Stop the clock, so that only `skip` moves it."""
        self.stopped_at_ms = super().now_ms()

    def skip_to(self, instant):
        self.skipped_ms += round(datetime.fromisoformat(instant).timestamp() * 1000) - self.now_ms()

    def skip(self, seconds):
        self.skipped_ms += round(seconds * 1000)


def _redraws():
    """Count answered redraws. Asking the whole registry would collect every other metric too."""
    [metric] = bus._ANSWERED.labels("redraw", "done").collect()
    return next(sample.value for sample in metric.samples if sample.name.endswith("_count"))


class Game:
    def __init__(self, servers, postgres_url, folder, base=(), **settings):
        self.servers = servers
        self.base = base  # the edits that every configuration of this game has
        self.clock = SkippingClock()
        self.environment = Environment(
            nats_url=servers["nats"].url,
            redis_url=servers["redis"].url,
            postgres_url=postgres_url,
            namespace=f"t{uuid.uuid4().hex[:12]}",
            proxy_keys=PROXY_KEY,
            admin_keys=ADMIN_KEY,
            config=folder,
            **{"gains_max_bytes": 16 * 1024 * 1024, "settle_seconds": 2} | settings,
        )
        self.runtimes = {}
        self._ports = defaultdict(free_port)
        self._running = {}
        self._proxies = []
        self._expected = []

    async def start_all(self):
        await self.start(*SERVICES)
        self.admin = Api(self.runtimes["admin"].url, ADMIN_KEY)
        redraws = _redraws()
        self.proxy = await self.connect("survival-1")
        await eventually(lambda: _redraws() > redraws)  # so that no screen is pushed twice

    async def stop_all(self):
        for proxy in self._proxies:
            await proxy.close()
            await proxy.api.http.close()
        await self.admin.http.close()
        await self.stop(*self._running)

    async def start(self, *names):
        """Start these services. A name such as "economy 2" starts another replica."""

        async def start_one(name):
            environment = self.environment.model_copy(update={"port": self._ports[name]})
            stack = self._running[name] = AsyncExitStack()
            self.runtimes[name] = await stack.enter_async_context(
                running(SERVICES[name.split()[0]], environment, SCHEMA, self.clock)
            )

        await asyncio.gather(*map(start_one, names))

    async def stop(self, *names):
        await asyncio.gather(*(self._running.pop(name).aclose() for name in names))

    async def run_jobs(self, *names):
        """Run each background job of these services once, without waiting for its timer."""
        for name in names:
            await asyncio.gather(*(job.trigger() for job in self.runtimes[name].jobs.all))

    def expect(self, *texts):
        """Tolerate the logged errors and the final audit's problems that contain such a text."""
        self._expected += texts

    def unexpected(self, lines):
        return [line for line in lines if not any(text in line for text in self._expected)]

    async def connect(self, server, gateway="gateway"):
        proxy = Proxy(Api(self.runtimes[gateway].url, PROXY_KEY), server, self.clock)
        self._proxies.append(proxy)
        await proxy.connect()
        return proxy

    async def player(self, name="Alice", *, rank=1, world=None, proxy=None, holding=None):
        """Join a player in English. A rank above the first is set in the table, not bought."""
        proxy = proxy or self.proxy
        player = await proxy.join(name)
        if rank > 1:
            await self.sql("UPDATE players SET rank = $2 WHERE name = $1", name, rank)
            await player.leave()
            player = await proxy.join(name)
        for asset, amount in (holding or {}).items():
            await self.give(name, asset, amount)
        if world:
            await player.enter(world)
        return player

    async def give(self, name, asset, amount):
        request = players_pb2.GiveRequest(player=name, asset=asset, amount=str(amount))
        return await self.admin.call(request)

    async def enchant(self, name, **levels):
        for key, level in levels.items():
            await self.admin.call(SetEnchantRequest(player=name, enchant=key, level=str(level)))

    async def show(self, name):
        return await self.admin.call(players_pb2.ShowPlayerRequest(player=name))

    async def history(self, name):
        return await self.admin.call(players_pb2.GetPlayerHistoryRequest(player=name))

    async def account(self, name, role):
        request = access_pb2.SaveOperatorRequest(
            name=name, role=role, password=PASSWORD, create=True
        )
        await self.admin.call(request)

    async def worlds(self):
        listed = await self.admin.call(catalogue_pb2.ListWorldsRequest())
        return {world.key: world for world in listed.worlds}

    async def audit(self):
        return list((await self.admin.call(books_pb2.AuditRequest())).problems)

    async def apply(self, *edits, **fields):
        files = configs.edited(*self.base, *edits)
        request = catalogue_pb2.ApplyConfigRequest(files=files, **fields)
        return await self.running((await self.admin.call(request)).applied)

    async def running(self, applied):
        """Wait until every service runs the applied version of the configuration."""
        configs_run = [self.runtimes[name].config for name in self._running]
        await eventually(lambda: all(c.current.version == applied.version for c in configs_run))
        return applied

    async def sql(self, statement, *arguments):
        async with self.runtimes["admin"].database.connection() as connection:
            return [tuple(row) for row in await connection.fetch(statement, *arguments)]

    async def waiting(self, topic):
        """Count the messages of a type in the inbox."""
        return (await self.sql("SELECT count(*) FROM inbox WHERE topic = $1", topic))[0][0]

    async def catch_up(self, player):
        """Wait until the player's game server has all that any service had sent it."""
        for name in self._running:
            await self.runtimes[name].bus.client.flush()
        heard = len(player.notices())
        await self.give(player.joined.profile.name, "glace:common", 1)
        await eventually(lambda: len(player.notices()) > heard)

    async def screens_are_drawn(self):
        """Tell whether the juice service has nothing left to push."""
        juice = self.runtimes["juice"]
        [updater] = [job._run.__self__ for job in juice.jobs.all if job.name == "update_screens"]
        async with juice.work() as work:
            running = await events.running(work.tx, work.now_ms)
            shared = work.config.version, [event.id for event in running]
            stamps = await screens.stamps(work.tx)
        return all(
            updater._is_current(holder, stamp, shared, None)
            and not updater._shown[holder].is_outdated
            for holder, stamp in stamps.items()
        )

    async def place(self, player, x, y=DEEP, z=0, **angles):
        """Report a position, and wait until every service that follows positions has it."""
        space = (player.space.id, player.space.epoch) if player.space else ("", 0)
        await player.proxy.report(
            positions_of([Stance(player.session, *space, (x, y, z), **angles)])
        )

        def knows(runtime):
            rows = runtime.positions.within(60)
            return rows["at"][rows["session"] == player.session].tolist() == [[x, y, z]]

        followers = [self.runtimes[n] for n in self._running if n.startswith(("world", "juice"))]
        await eventually(lambda: all(map(knows, followers)))

    async def holder(self, name):
        return (await self.sql("SELECT holder FROM players WHERE name = $1", name))[0][0]
