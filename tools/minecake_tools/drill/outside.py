"""These stand in for Tebex and a vote site. Each sends again until it is answered."""

import asyncio
import contextlib
import json
import uuid
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import aiohttp

from minecake_social.tebex import payloads
from minecake_social.votes import protocol
from minecake_tools.stack.ports import HOST

SECRET = "the-secret-of-the-drills"
PRODUCT = "1"
SITE = "drill"
PAID, VOTED = "key:pet", "key:vote"
"""An order and a vote each give one of these."""
WEBHOOK = "drill"


def add_settings(trees: Mapping[str, Any]) -> None:
    trees["packages.yml"]["packages"] |= {
        "paid": {"name": "Paid", "gives": {PAID: "1"}},
        "voted": {"name": "Voted", "gives": {VOTED: "1"}, "console": "thank {name}"},
    }
    trees["tebex.yml"].update({"packages": {PRODUCT: "paid"}, "find-players-by": "name"})
    site = {"name": SITE, "service": SITE, "link": "https://example.org", "wait-minutes": "1"}
    trees["votes.yml"].clear()
    trees["votes.yml"].update({"sites": {SITE: site}, "package": "voted", "repeat-minutes": "0"})
    trees["webhooks.yml"]["webhooks"][WEBHOOK] = {"format": "json", "events": ["announcement"]}


async def send_to_tebex_listener(url: str, kind: str, transaction: str, name: str) -> None:
    subject = {
        "transaction_id": transaction,
        "products": [{"id": int(PRODUCT), "quantity": 1, "username": {"username": name}}],
    }
    body = json.dumps({"id": str(uuid.uuid4()), "type": kind, "subject": subject}).encode()
    headers = {"X-Signature": payloads.signature_of(body, SECRET)}

    async def attempt() -> bool:
        async with aiohttp.request("POST", url, data=body, headers=headers) as response:
            return response.status == 200

    await _until_answered(attempt)


async def send_vote(port: int, name: str, stamp: int) -> None:
    async def attempt() -> bool:
        reader, writer = await asyncio.open_connection(HOST, port)
        with contextlib.closing(writer):
            challenge = (await reader.readuntil()).split()[2].decode()
            vote = {"serviceName": SITE, "username": name, "timestamp": stamp}
            payload = json.dumps(vote | {"challenge": challenge})
            signature = protocol.signature_of(payload, SECRET).decode()
            message = json.dumps({"payload": payload, "signature": signature}).encode()
            writer.write(protocol.HEADER.pack(protocol.MAGIC, len(message)) + message)
            return await reader.readuntil() == protocol.answer("accepted")

    await _until_answered(attempt)


async def _until_answered(attempt: Callable[[], Awaitable[bool]]) -> None:
    while True:
        with contextlib.suppress(OSError, EOFError, aiohttp.ClientError):
            if await attempt():
                return
        await asyncio.sleep(0.1)
