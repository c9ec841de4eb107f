"""Faults with every process up: lost answers, a full buffer, bad gains and a deaf game server."""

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
from minecake_tools.drill.rig import DrillFailed, Rig
from minecake_tools.load.scratch import metric, query

_CUTS = 60
_MOST_UNREAD_FRAMES = 1000


async def cut_answers(rig: Rig) -> None:
    enough, rig.relay.cut_chance = rig.relay.cuts + _CUTS, 0.3
    await rig.until(lambda: rig.relay.cuts >= enough, "connections to cut")
    rig.relay.cut_chance = 0


async def fill_buffer(rig: Rig) -> None:
    replicas, begun = rig.stack.replicas_of("economy"), rig.notes.last_begun
    await rig.stop(*replicas)
    await rig.until(lambda: time.monotonic() - begun["swings"] > 2, "mining to stop")
    if (await rig.tap.buffer()).state.bytes < NEARLY_FULL * rig.stack.environment.gains_max_bytes:
        raise DrillFailed("mining stopped before the buffer was full")
    await rig.start(*replicas)


async def poison(rig: Rig) -> None:
    """Bytes that are not gains, then a cake for someone who has as many as one can hold."""
    crew, cake = rig.crews[0], assets.item("cake")
    name, session = crew.names[0], crew.sessions[0]
    most = amounts.LARGEST - rig.books.calls[name, cake]
    if most:
        await rig.admin.call(players_pb2.GiveRequest(player=name, asset="cake", amount=str(most)))
        rig.books.calls[name, cake] += most
    url = rig.stack.environment.postgres_url
    [(holder,)] = await query(url, "SELECT holder FROM players WHERE name = $1", name)
    now_ms = crew.stream.now_ms()
    column = GainColumn(asset=cake, holders=pack(np.array([holder])), amounts=pack(np.array([1])))
    await rig.tap.slip_in(b"\xff" + str(now_ms).encode())
    gains = Gains(batch_id=f"poison:{now_ms}", at_ms=now_ms, columns=[column])
    await rig.tap.slip_in(gains.SerializeToString())
    await rig.until_recovered()

    await rig.admin.call(players_pb2.ShowPlayerRequest(player=name))  # settles them
    parked = (await rig.admin.call(books_pb2.AuditRequest())).parked
    if len(parked) != 2:
        raise DrillFailed(f"the audit reports {len(parked)} parked gains, not 2")
    sale = SellRequest(session=session, item="cake", count=1)
    rig.books.sell(name, await crew.stream.api.call(sale))
    await rig.admin.call(books_pb2.DiscardParkedGainsRequest(id=parked[0]))
    await rig.admin.call(books_pb2.ReplayParkedGainsRequest(id=parked[1]))
    rig.books.calls[name, cake] += 1


async def stop_reading(rig: Rig) -> None:
    """A game server watches the tunnels and asks for long answers, and reads none of it."""
    crew, gateways = rig.crews[0], rig.stack.replicas_of("gateway")

    async def streams_dropped() -> float:
        name = "minecake_slow_streams_dropped_total"
        return sum([sum(await metric(rig.stack, gateway, name)) for gateway in gateways])

    before, api = await streams_dropped(), crew.stream.api
    chunks = [ChunkPosition(x=x, z=z) for x, z in crew.chunks()]
    frames = [
        ProxyFrame(hello=Hello(server="deaf")),
        *(ProxyFrame(subscribe=Subscription(space=s.id, chunks=chunks)) for s in crew.spaces),
        *[ProxyFrame(subscribe=Subscription(space="x" * 100_000))] * _MOST_UNREAD_FRAMES,
    ]
    async with api.http.ws_connect(f"{api.url}/v1/stream") as socket:
        with contextlib.suppress(ConnectionError, aiohttp.ClientError):
            for frame in frames:
                await socket.send_bytes(frame.SerializeToString())
                await asyncio.sleep(0.01)
                if time.monotonic() - rig.notes.last_begun["swings"] > 5:
                    raise DrillFailed("the other game servers were held up")
                if await streams_dropped() > before:
                    return
        if await streams_dropped() == before:
            raise DrillFailed("the gateway kept a stream that was not being read")
