"""This feature serves TerrainService from a mirror, which also saves the sections for everyone."""

import asyncio
from collections.abc import Sequence

from minecake.base.columns import Bytes
from minecake.base.refusal import too_large
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import read_route
from minecake.terrain import chunks, visibility
from minecake.terrain.geometry import MAX_CHUNK, check_chunk
from minecake.terrain.space import Epoch
from minecake.v1 import terrain_pb2 as pb

SAVE_SECONDS = 5
"""A longer interval writes a busy section fewer times, and keeps more sections in each mirror."""
MAX_CHUNKS = 16
"""This many of the tallest columns fit in one NATS message."""


async def read_chunks(runtime: Runtime, request: pb.ReadChunksRequest) -> pb.ReadChunksResponse:
    if len(request.chunks) > MAX_CHUNKS:
        raise too_large(f"a read has at most {MAX_CHUNKS} chunks")
    beside = visibility.NEIGHBOURS if visibility.is_player_view(request.view) else ()
    groups = [_with_neighbours(*check_chunk(c.x, c.z), beside) for c in request.chunks]
    positions = list({position: None for group in groups for position in group})
    space = await runtime.space(request.space)
    epoch = space.epoch
    response = pb.ReadChunksResponse(space=space.message())
    columns = dict(zip(positions, await runtime.mirror.read(epoch, positions), strict=True))
    for wanted, group in zip(request.chunks, groups, strict=True):
        versions, cells = zip(*(columns[position] for position in group), strict=True)
        response.chunks.append(_chunk(epoch, wanted, max(versions), *cells))
        await asyncio.sleep(0)  # regrowth shares this process
    return response


def _with_neighbours(x: int, z: int, steps: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(x, z), *((min(x + dx, MAX_CHUNK), min(z + dz, MAX_CHUNK)) for dx, dz in steps)]


def _chunk(
    epoch: Epoch, wanted: pb.WantedChunk, version: int, cells: Bytes, *beside: Bytes
) -> pb.Chunk:
    """Build a chunk's message. Given its neighbours' cells, show only what a player may see."""
    chunk = pb.Chunk(x=wanted.x, z=wanted.z, version=version)
    if (wanted.known_epoch, wanted.known_version) == (epoch.number, version):
        chunk.unchanged = True
        return chunk
    if beside:
        column = visibility.column(epoch, wanted.x, wanted.z, cells, beside)
    else:
        column = chunks.column(epoch, wanted.x, wanted.z, cells)
    for y, blocks in enumerate(chunks.packed_sections(column), start=epoch.generation.min_y >> 4):
        chunk.sections.add(y=y, blocks=blocks)
    return chunk


async def start(runtime: Runtime) -> None:
    runtime.maintain_mirror(0.25, SAVE_SECONDS)


FEATURE = Feature(__name__, routes=[read_route(pb.ReadChunksRequest, read_chunks)], start=start)
