"""Cause faults in the traffic: lost answers, a full buffer, bad gains and an unread stream."""

import asyncio
import contextlib
import time

import aiohttp
import numpy as np

from minecake.admin.v1 import books_pb2, players_pb2
from minecake.base import amounts
from minecake.base.columns import pack
from minecake.infra.gains import NEARLY_FULL
from minecake.internal.v1.swings_pb2 import GainColumn, Gains
from minecake.ledger import assets
from minecake.v1.sell_pb2 import SellRequest
from minecake.v1.stream_pb2 import Hello, ProxyFrame, Subscription
from minecake.v1.terrain_pb2 import ChunkPosition
from minecake_tools.drill.testbed import DrillFailed, Testbed
from minecake_tools.load.scratch import metric, query

_CUTS = 60
_MOST_UNREAD_FRAMES = 1000


async def cut_answers(testbed: Testbed) -> None:
    enough = testbed.relay.cuts + _CUTS
    testbed.relay.cut_chance = 0.3
    await testbed.until(lambda: testbed.relay.cuts >= enough, "connections to cut")
    testbed.relay.cut_chance = 0


async def fill_buffer(testbed: Testbed) -> None:
    replicas = testbed.stack.replicas_of("economy")
    begun = testbed.observed.last_begun
    await testbed.stop(*replicas)
    await testbed.until(lambda: time.monotonic() - begun["swings"] > 2, "mining to stop")
    if (
        await testbed.gains.buffer()
    ).state.bytes < NEARLY_FULL * testbed.stack.environment.gains_max_bytes:
        raise DrillFailed("mining stopped before the buffer was full")
    await testbed.start(*replicas)


async def poison(testbed: Testbed) -> None:
    """Publish bytes that are not gains, then a cake for someone who can hold no more."""
    bots = testbed.bot_groups[0]
    cake = assets.item("cake")
    name = bots.names[0]
    session = bots.sessions[0]
    most = amounts.LARGEST - testbed.expected.from_calls[name, cake]
    if most:
        await testbed.admin.call(
            players_pb2.GiveRequest(player=name, asset="cake", amount=str(most))
        )
        testbed.expected.from_calls[name, cake] += most
    url = testbed.stack.environment.postgres_url
    [(holder,)] = await query(url, "SELECT holder FROM players WHERE name = $1", name)
    now_ms = bots.stream.now_ms()
    column = GainColumn(asset=cake, holders=pack(np.array([holder])), amounts=pack(np.array([1])))
    await testbed.gains.publish(b"\xff" + str(now_ms).encode())
    overflowing = Gains(batch_id=f"poison:{now_ms}", at_ms=now_ms, columns=[column])
    await testbed.gains.publish(overflowing.SerializeToString())
    await testbed.until_recovered()

    await testbed.admin.call(players_pb2.ShowPlayerRequest(player=name))  # settles them
    parked = (await testbed.admin.call(books_pb2.AuditRequest())).parked
    if len(parked) != 2:
        raise DrillFailed(f"the audit reports {len(parked)} parked gains, not 2")
    sale = SellRequest(session=session, item="cake", count=1)
    testbed.expected.sell(name, await bots.stream.api.call(sale))
    await testbed.admin.call(books_pb2.DiscardParkedGainsRequest(id=parked[0]))
    await testbed.admin.call(books_pb2.ReplayParkedGainsRequest(id=parked[1]))
    testbed.expected.from_calls[name, cake] += 1


async def stop_reading(testbed: Testbed) -> None:
    """A game server watches the tunnels and asks for long answers, and reads none of it."""
    bots = testbed.bot_groups[0]
    gateways = testbed.stack.replicas_of("gateway")

    async def streams_dropped() -> float:
        name = "minecake_slow_streams_dropped_total"
        return sum([sum(await metric(testbed.stack, gateway, name)) for gateway in gateways])

    before = await streams_dropped()
    api = bots.stream.api
    chunks = [ChunkPosition(x=x, z=z) for x, z in bots.chunks()]
    frames = [
        ProxyFrame(hello=Hello(server="deaf")),
        *(ProxyFrame(subscribe=Subscription(space=s.id, chunks=chunks)) for s in bots.spaces),
        *[ProxyFrame(subscribe=Subscription(space="x" * 100_000))] * _MOST_UNREAD_FRAMES,
    ]
    async with api.http.ws_connect(f"{api.url}/v1/stream") as socket:
        with contextlib.suppress(ConnectionError, aiohttp.ClientError):
            for frame in frames:
                await socket.send_bytes(frame.SerializeToString())
                await asyncio.sleep(0.01)
                if time.monotonic() - testbed.observed.last_begun["swings"] > 5:
                    raise DrillFailed("the other game servers were held up")
                if await streams_dropped() > before:
                    return
        if await streams_dropped() == before:
            raise DrillFailed("the gateway kept a stream that was not being read")
