"""A slice is a picture of one plane of a world, from chunks that any game server could read."""

import struct
import zlib
from collections.abc import Sequence

import numpy as np

from minecake.admin.v1 import live_pb2 as pb
from minecake.base.columns import Bytes, halves
from minecake.base.refusal import Reason, Refused, reading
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
    with reading("world"):
        world = active_world(config, request.world)
    _check("x", request.x, -FURTHEST, FURTHEST)
    _check("z", request.z, -FURTHEST, FURTHEST)
    generation = (await runtime.terrain.epoch(world.key)).generation
    surface = generation.surface_y - generation.min_y
    x = request.x >> 4
    z = request.z >> 4
    if request.upright:
        row = [(x + step - _CHUNKS_IN_A_READ // 2, z) for step in range(_CHUNKS_IN_A_READ)]
        columns = await _read(runtime, world.key, row)
        blocks = np.hstack([column[:, request.z & 15] for column in columns])
        blocks[surface + 1 :] = _SKY_INDEX
        blocks = blocks[::-1]
    else:
        y = request.y if request.HasField("y") else generation.surface_y
        _check("y", y, generation.min_y, generation.surface_y)
        steps = range(-_CHUNKS_ACROSS // 2, _CHUNKS_ACROSS // 2)
        rows = [await _read(runtime, world.key, [(x + dx, z + dz) for dx in steps]) for dz in steps]
        blocks = np.block([[column[y - generation.min_y] for column in row] for row in rows])
    png = _png(blocks, [HOLE, *colours(config, world), FLOOR, SKY])
    return pb.GetSliceResponse(png=png, holes=int((blocks == Block.AIR).sum()))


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
