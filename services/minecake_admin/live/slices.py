"""A slice is a picture of one plane of a world, from chunks that any game server could read."""

import struct
import zlib
from collections.abc import Sequence

import numpy as np

from minecake.admin.v1 import live_pb2 as pb
from minecake.base.columns import Bytes, halves
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITIES, Block
from minecake.catalogue.model import World
from minecake.catalogue.settings import ResourcesSettings
from minecake.config.model import Config
from minecake.infra import subjects
from minecake.runtime.core import Runtime
from minecake.terrain.positions import FURTHEST
from minecake.terrain.spaces import active_world
from minecake.v1.terrain_pb2 import ReadChunksRequest, ReadChunksResponse, WantedChunk

HOLE, FLOOR, SKY = "#1B120C", "#555555", "#BFE3F5"

_CHUNKS_IN_A_READ = 16
_CHUNKS_ACROSS = 8
_SKY_INDEX = len(Block)


async def get_slice(runtime: Runtime, request: pb.GetSliceRequest) -> pb.GetSliceResponse:
    config = runtime.config.current
    if request.where_dug:
        request = await _around_last_dug(runtime, request)
    with reading("world"):
        world = active_world(config, request.world)
    _check("x", request.x, -FURTHEST, FURTHEST)
    _check("z", request.z, -FURTHEST, FURTHEST)
    generation = (await runtime.terrain.epoch(world.key)).generation
    min_y, surface_y = generation.min_y, generation.surface_y
    y = request.y if request.HasField("y") else surface_y
    x = request.x >> 4
    z = request.z >> 4
    drawn = pb.GetSliceResponse(
        world=world.key, x=request.x, z=request.z, min_y=min_y, surface_y=surface_y
    )
    if request.upright:
        steps = range(-_CHUNKS_IN_A_READ // 2, _CHUNKS_IN_A_READ // 2)
        columns = await _read(runtime, world.key, [(x + dx, z) for dx in steps])
        blocks = np.hstack([column[:, request.z & 15] for column in columns])
        blocks[surface_y - min_y + 1 :] = _SKY_INDEX
        blocks = blocks[::-1]
        drawn.top_y, drawn.top_z = min_y + len(blocks) - 1, request.z
    else:
        _check("y", y, min_y, surface_y)
        steps = range(-_CHUNKS_ACROSS // 2, _CHUNKS_ACROSS // 2)
        rows = [await _read(runtime, world.key, [(x + dx, z + dz) for dx in steps]) for dz in steps]
        blocks = np.block([[column[y - min_y] for column in row] for row in rows])
        drawn.top_y, drawn.top_z = y, 16 * (z + steps[0])
    drawn.y = max(min_y, min(y, surface_y))
    drawn.left_x = 16 * (x + steps[0])
    drawn.height, drawn.width = blocks.shape
    drawn.png = _png(blocks, [HOLE, *colours(config, world), FLOOR, SKY])
    drawn.holes = int((blocks == Block.AIR).sum())
    return drawn


async def _around_last_dug(runtime: Runtime, request: pb.GetSliceRequest) -> pb.GetSliceRequest:
    """Move a request to the last block that was dug in its world or, without one, in any."""
    config = runtime.config.current
    with reading("world"):
        asked = [active_world(config, request.world)] if request.world else []
    worlds = [world.key for world in asked or catalogue(config).active_worlds]
    claims = {
        world: claim
        for world in worlds
        if (claim := await runtime.terrain.last_claim((await runtime.terrain.epoch(world)).key))
    }
    if not claims:
        return pb.GetSliceRequest(world=worlds[0], upright=request.upright)
    world = max(claims, key=lambda key: claims[key].version)
    x, y, z = claims[world].middle_of_last_box()
    return pb.GetSliceRequest(world=world, x=x, y=y, z=z, upright=request.upright)


def colours(config: Config, world: World) -> list[str]:
    """List the blocks' colours, from mass to Diabetic.

    Mass and Common are close, so that holes and rare ores stand out.
    """
    rarities = config[ResourcesSettings].rarities
    own = np.array(list(bytes.fromhex(world.entry.colour[1:])))
    pale = ["#" + bytes((own + (255 - own) * n // 10).tolist()).hex() for n in (4, 6)]
    return [*pale, *(rarities[rarity].colour for rarity in RARITIES[1:])]


def _check(field: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        key = "operator.out-of-range"
        raise Refused(Reason.REASON_BAD_USAGE, key, lowest=lowest, highest=highest).about(field)


async def _read(runtime: Runtime, space: str, chunks: Sequence[tuple[int, int]]) -> list[Bytes]:
    """Read each chunk as a column of blocks, indexed by height, z and x."""
    request = ReadChunksRequest(space=space, chunks=[WantedChunk(x=x, z=z) for x, z in chunks])
    answer = await runtime.bus.call(subjects.call(ReadChunksRequest), request)
    return [
        halves(b"".join(section.blocks for section in chunk.sections)).reshape(-1, 16, 16)
        for chunk in ReadChunksResponse.FromString(answer).chunks
    ]


def _png(pixels: Bytes, palette: Sequence[str]) -> bytes:
    """Encode a PNG with a palette. Its four chunks are too little to need an imaging library."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return (
            struct.pack(">I", len(content))
            + kind
            + content
            + zlib.crc32(kind + content).to_bytes(4)
        )

    height, width = pixels.shape
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
            chunk(b"PLTE", bytes.fromhex("".join(colour[1:] for colour in palette))),
            chunk(b"IDAT", zlib.compress(np.pad(pixels, ((0, 0), (1, 0))).tobytes())),
            chunk(b"IEND", b""),
        ]
    )
