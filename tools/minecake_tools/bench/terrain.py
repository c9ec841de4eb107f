"""Measure how fast terrain is read, and what an arrival costs, in a run of its own."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass

from minecake.v1 import terrain_pb2 as pb
from minecake_tools.bench import views
from minecake_tools.bench.meters import Meters
from minecake_tools.client.api import Api
from minecake_tools.load.bots import MAX_PLAYERS, REGION, Bots
from minecake_tools.load.scratch import load_config, scratch_stack
from minecake_tools.stack.local import Shape

READERS = 4
CHUNKS_A_READ = 16
ARRIVAL_DISTANCE = 8
_TUNNEL_BATCHES = 500
_SECONDS_FOR_AN_ARRIVAL = 3
_VIEWS = {"true": pb.VIEW_UNSPECIFIED, "player": pb.VIEW_PLAYER}


@dataclass(frozen=True)
class Arrival:
    view: str
    form: str
    cpu_ms: float
    """This is the backend's time, without the reader's."""
    bytes: int


@dataclass(frozen=True)
class TerrainReport:
    columns_per_s: int
    arrivals: list[Arrival]

    def as_text(self) -> str:
        return "\n".join(
            [
                f"{self.columns_per_s} chunk columns/s",
                f"An arrival at view distance {ARRIVAL_DISTANCE}:",
                *(
                    f"  {one.view + ' view':12}{one.form:16}{one.cpu_ms:7.0f} ms of CPU"
                    f"{one.bytes / 1e6:8.2f} MB"
                    for one in self.arrivals
                ),
            ]
        )


async def measure(seconds: float, seed: int) -> TerrainReport:
    """Read columns of the first world, the tallest, in a region that has been tunnelled through."""
    async with (
        scratch_stack(load_config(3600, swings_per_second=1000), Shape()) as stack,
        Api(stack.addresses.gateway, stack.secrets.proxy_key) as api,
    ):
        bots = Bots(api, 0, MAX_PLAYERS, seed)
        await bots.join()
        for _ in range(_TUNNEL_BATCHES):
            await bots.stream.swing(bots.next_batch())
        await bots.stream.close()
        rate = await _columns_per_second(bots, seconds, random.Random(seed))

        x, z = (start + REGION // 32 for start in bots.chunks()[0])
        place = views.Place(bots.spaces[0].id, x, 6, z)
        times = max(round(seconds / _SECONDS_FOR_AN_ARRIVAL), 1)
        meters = Meters(stack)
        arrivals = []
        for name, view in _VIEWS.items():
            for form, requests in _arrivals(place, view).items():
                before = meters.backend_cpu_seconds()
                for _ in range(times):
                    size = sum([(await api.call(request)).ByteSize() for request in requests])
                cpu_ms = (meters.backend_cpu_seconds() - before) / times * 1000
                arrivals.append(Arrival(name, form, round(cpu_ms, 1), size))
        return TerrainReport(rate, arrivals)


async def _columns_per_second(bots: Bots, seconds: float, rng: random.Random) -> int:
    chunks = [pb.WantedChunk(x=x, z=z) for x, z in bots.chunks()]
    start = time.perf_counter()

    async def read() -> int:
        columns = 0
        while time.perf_counter() < start + seconds:
            wanted = rng.sample(chunks, CHUNKS_A_READ)
            request = pb.ReadChunksRequest(space=bots.spaces[0].id, chunks=wanted)
            columns += sum(bool(c.sections) for c in (await bots.stream.api.call(request)).chunks)
        return columns

    columns = sum(await asyncio.gather(*(read() for _ in range(READERS))))
    return round(columns / (time.perf_counter() - start))


def _arrivals(place: views.Place, view: pb.View) -> dict[str, Sequence[pb.ReadChunksRequest]]:
    """Return the reads of one arrival, in each form that a game server may ask for."""
    columns = sorted(views.columns_around(place, ARRIVAL_DISTANCE))
    chunks = [pb.WantedChunk(x=x, z=z) for _, x, _, z in columns]

    def whole(*, compact: bool) -> list[pb.ReadChunksRequest]:
        return [
            pb.ReadChunksRequest(
                space=place.space, chunks=chunks[first:][:CHUNKS_A_READ], view=view, compact=compact
            )
            for first in range(0, len(chunks), CHUNKS_A_READ)
        ]

    near = [
        views.read_request(place.space, columns[first:][: views.CHUNKS_A_READ], view)
        for first in range(0, len(columns), views.CHUNKS_A_READ)
    ]
    return {"plain": whole(compact=False), "compact": whole(compact=True), "compact, near": near}
