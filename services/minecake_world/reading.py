"""This feature serves TerrainService from a mirror, which also saves the sections for everyone."""

import itertools

import numpy as np

from minecake.base.columns import between
from minecake.base.refusal import malformed, too_large
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.routes import read_route
from minecake.terrain import chunks, visibility
from minecake.terrain.geometry import check_chunk, chunk_key, section_number
from minecake.terrain.space import Generation
from minecake.v1 import terrain_pb2 as pb

SAVE_SECONDS = 5
"""A longer interval writes a busy section fewer times, and keeps more sections in each mirror."""
MAX_WHOLE_CHUNKS = 16
MAX_CHUNKS = 128
MAX_SECTIONS = 384
"""This many, or as many of the tallest columns as are allowed, fit in one NATS message."""
_ANY_HEIGHT = 2**31


async def read_chunks(runtime: Runtime, request: pb.ReadChunksRequest) -> pb.ReadChunksResponse:
    if len(request.chunks) > MAX_CHUNKS:
        raise too_large(f"a read has at most {MAX_CHUNKS} chunks")
    style = chunks.Style(visibility.is_player_view(request.view), request.compact)
    space = await runtime.space(request.space)
    epoch = space.epoch
    response = pb.ReadChunksResponse(space=space.message())
    numbers = [_section_numbers(wanted, epoch.generation) for wanted in request.chunks]
    edges = np.cumsum([0, *map(len, numbers)]).tolist()
    if len(numbers) > MAX_WHOLE_CHUNKS and edges[-1] > MAX_SECTIONS:
        raise too_large(
            f"a read of more than {MAX_WHOLE_CHUNKS} chunks has at most {MAX_SECTIONS} sections"
        )

    listed = np.fromiter(itertools.chain(*numbers), np.int64, edges[-1])
    keys = chunks.keys_to_draw(runtime.mirror.sections, epoch, listed, style)
    async with runtime.mirror.holding(np.unique(keys)) as sections:
        versions = sections.versions(keys.ravel()).reshape(keys.shape).max(axis=1).tolist()
        is_sent = np.ones(len(keys), np.bool_)
        counts = []
        for wanted, rows in zip(request.chunks, between(edges), strict=True):
            version = max(versions[rows], default=0)
            unchanged = (wanted.known_epoch, wanted.known_version) == (epoch.number, version)
            response.chunks.add(x=wanted.x, z=wanted.z, version=version, unchanged=unchanged)
            counts.append(0 if unchanged else rows.stop - rows.start)
            if unchanged:
                is_sent[rows] = False
        drawn = chunks.draw(sections, epoch, keys[is_sent], counts, style)
    for chunk, encoded in zip(response.chunks, drawn, strict=True):
        chunk.MergeFromString(encoded)
    return response


def _section_numbers(wanted: pb.WantedChunk, generation: Generation) -> range:
    chunk = chunk_key(*check_chunk(wanted.x, wanted.z))
    low = wanted.min_y if wanted.HasField("min_y") else -_ANY_HEIGHT
    high = wanted.max_y if wanted.HasField("max_y") else _ANY_HEIGHT
    if low > high:
        raise malformed("a chunk's min_y is above its max_y")
    first, last = max(low, generation.min_y) >> 4, min(high, generation.max_y) >> 4
    lowest = section_number(chunk, first) if first <= last else 0
    return range(lowest, lowest + last - first + 1)


async def start(runtime: Runtime) -> None:
    await runtime.load_loops("minecake.terrain")
    runtime.maintain_mirror(0.5, SAVE_SECONDS)


FEATURE = Feature(__name__, routes=[read_route(pb.ReadChunksRequest, read_chunks)], start=start)
