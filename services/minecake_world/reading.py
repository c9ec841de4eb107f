"""TerrainService."""

import asyncio

from minecake.game.spaces import active_world, space_of
from minecake.refusal import too_large
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import read_route
from minecake.terrain import chunks
from minecake.terrain.geometry import check_chunk
from minecake.terrain.space import Space
from minecake.v1 import terrain_pb2 as pb

MAX_CHUNKS = 16
"""As many of the tallest columns as fit one NATS message."""


async def read_chunks(runtime: Runtime, request: pb.ReadChunksRequest) -> pb.ReadChunksResponse:
    config = runtime.config.current
    world = active_world(config, request.space)
    if len(request.chunks) > MAX_CHUNKS:
        raise too_large(f"a read has at most {MAX_CHUNKS} chunks")
    positions = [check_chunk(wanted.x, wanted.z) for wanted in request.chunks]
    epoch, _ = await runtime.terrain.head(world.key)
    space = space_of(config, epoch)
    response = pb.ReadChunksResponse(space=space.message())
    stored = await runtime.terrain.read(epoch, positions) if positions else []
    for wanted, sections in zip(request.chunks, stored, strict=True):
        response.chunks.append(_chunk(space, wanted, sections))
        await asyncio.sleep(0)  # regrowth shares this process
    return response


def _chunk(space: Space, wanted: pb.WantedChunk, stored: chunks.Stored) -> pb.Chunk:
    chunk = pb.Chunk(x=wanted.x, z=wanted.z, version=chunks.version_of(stored))
    if (wanted.known_epoch, wanted.known_version) == (space.epoch.number, chunk.version):
        chunk.unchanged = True
        return chunk
    packed = chunks.packed_sections(chunks.column(space, wanted.x, wanted.z, stored))
    for y, blocks in enumerate(packed, start=space.epoch.generation.min_y >> 4):
        chunk.sections.add(y=y, blocks=blocks)
    return chunk


FEATURE = Feature(routes=[read_route(pb.ReadChunksRequest, read_chunks)])
