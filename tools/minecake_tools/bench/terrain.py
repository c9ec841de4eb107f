"""Measure how fast terrain is read, in a run of its own."""

import asyncio
import random
import time

from minecake.v1.terrain_pb2 import ReadChunksRequest, WantedChunk
from minecake_tools.client.api import Api
from minecake_tools.load.bots import MAX_PLAYERS, Bots
from minecake_tools.load.scratch import load_config, scratch_stack
from minecake_tools.stack.local import Shape

READERS = 4
CHUNKS_A_READ = 16
_TUNNEL_BATCHES = 500


async def columns_per_second(seconds: float, seed: int) -> float:
    """Read columns of the first world, the tallest, in a region that has been tunnelled through."""
    async with (
        scratch_stack(load_config(3600, swings_per_second=1000), Shape()) as stack,
        Api(stack.addresses.gateway, stack.secrets.proxy_key) as api,
    ):
        bots = Bots(api, 0, MAX_PLAYERS, seed)
        rng = random.Random(seed)
        await bots.join()
        for _ in range(_TUNNEL_BATCHES):
            await bots.stream.swing(bots.next_batch())
        await bots.stream.close()
        chunks = [WantedChunk(x=x, z=z) for x, z in bots.chunks()]
        start = time.perf_counter()

        async def read() -> int:
            columns = 0
            while time.perf_counter() < start + seconds:
                wanted = rng.sample(chunks, CHUNKS_A_READ)
                response = await api.call(ReadChunksRequest(space=bots.spaces[0].id, chunks=wanted))
                columns += sum(bool(chunk.sections) for chunk in response.chunks)
            return columns

        columns = sum(await asyncio.gather(*(read() for _ in range(READERS))))
        return round(columns / (time.perf_counter() - start))
