"""Kill the services while orders, refunds, votes and announcements are received but not delivered.

Balances show what became of orders and votes. This drill counts the console commands and the
webhooks itself.
"""

import asyncio
import base64
import itertools
import json
import time
from collections import defaultdict
from contextlib import AsyncExitStack

from aiohttp import web
from yarl import URL

from minecake.admin.v1.calendar_pb2 import PlanEntryRequest
from minecake.infra.http import listening
from minecake.ledger import assets
from minecake.v1 import server_command_pb2
from minecake_tools.drill import outside
from minecake_tools.drill.relay import Relay
from minecake_tools.drill.testbed import DrillFailed, Testbed
from minecake_tools.load.scratch import query
from minecake_tools.stack.ports import HOST, free_port

_KILLS = 2
_CUT_CHANCE = 0.15
_DRAIN_SECONDS = 45
_UNDELIVERED = """
    SELECT (SELECT count(*) FROM order_lines WHERE state = 'waiting' AND NOT is_reward),
        (SELECT count(*) FROM votes WHERE holder IS NULL)
            + (SELECT count(*) FROM order_lines WHERE state = 'waiting' AND is_reward),
        (SELECT count(*) FROM server_commands)
"""


class _Traffic:
    def __init__(self, testbed: Testbed) -> None:
        self._testbed = testbed
        self._names = [name for bots in testbed.bot_groups for name in bots.names]
        self._numbers = itertools.count(time.time_ns() // 1000)
        self.is_over = False
        self.votes = 0
        self.commands: set[str] = set()
        self.announced: dict[str, set[str]] = {}
        """Each announcement has the ids of the webhooks that brought it."""
        self._heard: defaultdict[str, set[str]] = defaultdict(set)

    async def buy(self, url: str) -> None:
        """Pay for orders. One in four is refunded, as often before its payment as after."""
        rng = self._testbed.rng
        while not self.is_over:
            name, transaction = rng.choice(self._names), f"tbx-{next(self._numbers)}"
            kinds = ["payment.completed", *["payment.refunded"] * (rng.random() < 0.25)]
            for kind in rng.sample(kinds, len(kinds)):
                await outside.send_to_tebex_listener(url, kind, transaction, name)
                await asyncio.sleep(rng.uniform(0, 0.2))
            self._expect("orders", name, outside.PAID, int(len(kinds) == 1))

    async def vote(self, port: int) -> None:
        while not self.is_over:
            name = self._testbed.rng.choice(self._names)
            await outside.send_vote(port, name, next(self._numbers))
            self._expect("votes", name, outside.VOTED, 1)
            self.votes += 1
            await asyncio.sleep(0.1)

    async def announce(self) -> None:
        while not self.is_over:
            text = f"drill {next(self._numbers)}"
            await self._testbed.admin.call(PlanEntryRequest(kind="announcement", text=text))
            self.announced[text] = self._heard[text]
            self._testbed.observed.succeeded("announcements")
            await asyncio.sleep(0.5)

    async def hear(self, request: web.Request) -> web.Response:
        text = json.loads(await request.read())["data"]["text"]
        self._heard[text.partition(" ")[2]].add(request.headers["webhook-id"])
        return web.Response()

    async def run_commands(self) -> None:
        """Take commands as a game server does, and confirm only some, as if it had been cut off."""
        for bots in self._testbed.bot_groups:
            api, server = bots.stream.api, bots.stream.server
            taken = await api.call(server_command_pb2.TakeServerCommandsRequest(server=server))
            ids = [command.id for command in taken.commands]
            self.commands.update(ids)
            done = ids if self.is_over else ids[::2]
            await api.call(
                server_command_pb2.ConfirmServerCommandsRequest(server=server, done=done)
            )

    def _expect(self, kind: str, name: str, item: str, count: int) -> None:
        self._testbed.expected.from_calls[name, assets.item(item)] += count
        self._testbed.observed.succeeded(kind)


async def kill_between_receiving_and_delivering(testbed: Testbed) -> None:
    traffic = _Traffic(testbed)
    receiver = web.Application()
    receiver.router.add_post("/", traffic.hear)
    async with AsyncExitStack() as exits:
        enter = exits.enter_async_context
        relays = await _open_listeners(testbed, await enter(listening(receiver, HOST, 0)))
        shop_url, vote_url = [await enter(relay.listening()) for relay in relays]
        senders = asyncio.gather(
            traffic.buy(shop_url), traffic.vote(URL(vote_url).port or 0), traffic.announce()
        )
        try:
            await _kill_with_work_in_hand(testbed, traffic)
            traffic.is_over = True
            await asyncio.wait_for(senders, _DRAIN_SECONDS)
        finally:
            senders.cancel()
        await _drain(testbed, traffic)
    if len(traffic.commands) != traffic.votes:
        raise DrillFailed(f"{traffic.votes} votes ran {len(traffic.commands)} console commands")
    testbed.observed.taken_twice += sum(len(ids) - 1 for ids in traffic.announced.values())
    testbed.fault_ended = 0


async def _open_listeners(testbed: Testbed, webhook_url: str) -> list[Relay]:
    """Restart the social service with its listeners, behind relays that lose some answers."""
    replicas = testbed.stack.replicas_of("social")
    ports = {kind: [free_port() for _ in replicas] for kind in ("TEBEX", "VOTIFIER")}
    for place, name in enumerate(replicas):
        child = testbed.stack.children[name]
        child.environment = {
            **child.environment,
            **{f"MINECAKE_{kind}_PORT": str(own[place]) for kind, own in ports.items()},
            "MINECAKE_TEBEX_SECRETS": outside.SECRET,
            "MINECAKE_VOTIFIER_TOKENS": f"default={outside.SECRET}",
            "MINECAKE_WEBHOOK_URLS": f"{outside.WEBHOOK}={webhook_url}",
            "MINECAKE_WEBHOOK_SECRETS": f"{outside.WEBHOOK}={base64.b64encode(bytes(24)).decode()}",
        }
    await testbed.stop(*replicas)
    await testbed.start(*replicas)
    relays = [Relay(own, testbed.rng) for own in ports.values()]
    for relay in relays:
        relay.cut_chance = _CUT_CHANCE
    return relays


async def _kill_with_work_in_hand(testbed: Testbed, traffic: _Traffic) -> None:
    """Kill until enough kills have left an order, a vote and a command undelivered."""
    victims = [*testbed.stack.replicas_of("social"), *testbed.stack.replicas_of("progression")]
    caught = 0
    for _ in range(4 * _KILLS):
        for _ in range(3):
            await testbed.until_serving("orders", "votes", "announcements")
            await traffic.run_commands()
        while not all(await _undelivered(testbed)):
            await testbed.until_serving("orders")
        await testbed.kill(*victims)
        caught += all(await _undelivered(testbed))
        await testbed.start(*victims)
        await testbed.until_recovered()
        if caught == _KILLS:
            return
    raise DrillFailed("too few kills fell between receiving and delivering")


async def _drain(testbed: Testbed, traffic: _Traffic) -> None:
    deadline = time.monotonic() + _DRAIN_SECONDS
    while any(left := await _undelivered(testbed)) or not all(traffic.announced.values()):
        if time.monotonic() > deadline:
            unheard = sum(not ids for ids in traffic.announced.values())
            raise DrillFailed(f"orders, votes, commands and webhooks are left: {(*left, unheard)}")
        await traffic.run_commands()
        await asyncio.sleep(0.3)


async def _undelivered(testbed: Testbed) -> tuple[int, ...]:
    return (await query(testbed.stack.environment.postgres_url, _UNDELIVERED))[0]
