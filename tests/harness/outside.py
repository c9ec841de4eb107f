"""These stand in for a shop, a vote site and a webhook's receiver, all on loopback."""

import asyncio
import hashlib
import hmac
import json
import uuid
from collections import deque

import aiohttp
import votifier2
from aiohttp import web

from minecake.admin.v1.endgame_pb2 import GrantRequest
from minecake.admin.v1.integrations_pb2 import GetListenersRequest
from minecake.admin.v1.orders_pb2 import ListOrdersRequest, RevokeOrderRequest
from minecake.text.translator import plain
from minecake.v1 import server_command_pb2
from minecake_tools.play.player import offline_uuid
from tests.harness.waiting import eventually

TEBEX_SECRET = "0d45982a10e3a072d0c1261c55dd9918"
VOTE_TOKEN = "7j302r4n1ch3k0v3t0k3n5p0ur5"
SITES = (
    "votes.yml",
    "\nsites: {}",
    """
sites:
  liste: {name: Liste, service: liste.example, link: "https://liste.example/a", wait-minutes: 90}
  top: {name: Top, service: Top, link: "https://top.example", wait-minutes: 1440, package: vip}
""",
)


def package(text):
    """Return the edit that adds a package, written on one line."""
    return "packages.yml", "packages:\n", f"packages:\n  {text}\n"


async def grant(game, asset, amount=1, player="Alice", reference="1", source="shop", **fields):
    request = GrantRequest(
        source=source, reference=reference, player=player, asset=asset, amount=str(amount), **fields
    )
    return await game.admin.call(request)


async def revoke(game, reference="1", source="shop"):
    return await game.admin.call(RevokeOrderRequest(source=source, reference=reference))


async def orders(game, **fields):
    """Return the lines of orders, oldest first, once those that can be have been delivered."""
    await game.run_jobs("social")
    return list((await game.admin.call(ListOrdersRequest(**fields))).lines)[::-1]


async def outcomes(game, name):
    await game.run_jobs("social")
    found = (await game.admin.call(GetListenersRequest())).listeners
    return {o.outcome: o.count for one in found if one.name == name for o in one.outcomes}


def news_of(player):
    return [plain(text) for text in player.joined.reply.texts[1:]]


async def take_commands(proxy):
    request = server_command_pb2.TakeServerCommandsRequest(server=proxy.server)
    return list((await proxy.api.call(request)).commands)


async def confirm(proxy, **fields):
    request = server_command_pb2.ConfirmServerCommandsRequest(server=proxy.server, **fields)
    await proxy.api.call(request)


async def run_commands(proxy):
    taken = await take_commands(proxy)
    await confirm(proxy, done=[command.id for command in taken])
    return [command.line for command in taken]


def tebex_user(name):
    return {"id": offline_uuid(name).replace("-", ""), "username": name}


def payment(transaction, *products, buyer="Alice", status=1):
    """Build a payment with the fields that Tebex documents. A product is (id, quantity, player)."""
    price = {"amount": 4.99, "currency": "EUR"}
    return {
        "transaction_id": transaction,
        "status": {"id": status, "description": {1: "Complete", 2: "Refund"}[status]},
        "payment_sequence": "oneoff",
        "created_at": "2040-01-05T10:00:00+00:00",
        "price": price,
        "price_paid": price,
        "payment_method": {"name": "Test", "refundable": True},
        "fees": {"tax": price, "gateway": price},
        "customer": {"email": "a@example.org", "ip": "192.0.2.1", "username": tebex_user(buyer)},
        "products": [
            {"id": id_, "name": "Été", "quantity": count, "username": tebex_user(name)}
            | {"base_price": price, "paid_price": price, "variables": [], "expires_at": None}
            for id_, count, name in products
        ],
        "coupons": [],
        "gift_cards": [],
        "recurring_payment_reference": None,
    }


class Tebex:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/tebex"

    async def send(self, kind, subject, secret=TEBEX_SECRET):
        webhook = {"id": str(uuid.uuid4()), "type": kind, "date": "2040-01-05T10:00:01+00:00"}
        status, answer = await self.post(
            json.dumps(webhook | {"subject": subject}).encode(), secret
        )
        assert status != 200 or answer == {"id": webhook["id"]}
        return status

    async def post(self, body, secret=TEBEX_SECRET, **options):
        hashed = hashlib.sha256(body).hexdigest().encode()
        headers = {"X-Signature": hmac.new(secret.encode(), hashed, hashlib.sha256).hexdigest()}
        async with (
            aiohttp.ClientSession() as http,
            http.post(self.url, data=body, headers=headers, **options) as response,
        ):
            return response.status, await response.json()


class VoteSite:
    """This sends votes with a public client."""

    def __init__(self, game, port):
        self.game = game
        self.port = port

    async def vote(self, name, service="Liste.example", token=VOTE_TOKEN, stamp=None):
        vote = votifier2.Vote(service, name, "192.0.2.1", stamp or self.game.clock.now_ms())
        server = votifier2.Server("127.0.0.1", self.port, token)
        await asyncio.to_thread(server.send_vote, vote)


class Receiver:
    """This keeps each request, and gives the `answers` that wait before it accepts any."""

    def __init__(self):
        self.requests = []
        self.answers = deque()
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self.app = web.Application()
        self.app.router.add_post("/{hook}", self._receive)

    async def _receive(self, request):
        self.requests.append((request.rel_url, dict(request.headers), await request.read()))
        await self.may_answer.wait()
        return self.answers.popleft() if self.answers else web.Response(status=204)

    async def bodies(self, count=1):
        await eventually(lambda: len(self.requests) >= count)
        return [json.loads(body) for _, _, body in self.requests]
