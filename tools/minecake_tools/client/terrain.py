"""Keep the chunks that a game server has loaded in one space in step with the stream."""

import numpy as np

from minecake.base.columns import Bytes, halves
from minecake.catalogue.kinds import Block
from minecake.v1 import terrain_pb2 as pb
from minecake.v1.stream_pb2 import BackendFrame
from minecake_tools.client.stream import Stream

MAX_LOADED = 64


class LoadedTerrain:
    def __init__(
        self, stream: Stream, space: pb.Space, view: pb.View = pb.VIEW_UNSPECIFIED
    ) -> None:
        self.space = space
        self._view = view
        self._stream = stream
        self._chunks: dict[tuple[int, int], tuple[int, Bytes]] = {}  # a version, and [y, z, x]
        self._received_while_reading: list[BackendFrame] | None = None
        stream.listeners.append(self._on_frame)

    async def block(self, x: int, y: int, z: int) -> Block:
        while (x >> 4, z >> 4) not in self._chunks:
            await self._load(x >> 4, z >> 4)
        _, blocks = self._chunks[x >> 4, z >> 4]
        inside = self.space.min_y <= y <= self.space.max_y
        return Block(blocks[y - self.space.min_y, z & 15, x & 15] if inside else Block.AIR)

    async def close(self) -> None:
        self._stream.listeners.remove(self._on_frame)
        await self._stream.unsubscribe(self.space.id, self._chunks)

    async def _load(self, x: int, z: int) -> None:
        """Subscribe, then read, then apply what came meanwhile: no change falls in between."""
        if len(self._chunks) >= MAX_LOADED:
            oldest = next(iter(self._chunks))
            del self._chunks[oldest]
            await self._stream.unsubscribe(self.space.id, [oldest])
        received: list[BackendFrame] = []
        self._received_while_reading = received
        try:
            await self._stream.subscribe(self.space.id, [(x, z)], self._view)
            request = pb.ReadChunksRequest(
                space=self.space.id, chunks=[pb.WantedChunk(x=x, z=z)], view=self._view
            )
            response = await self._stream.api.call(request)
        finally:
            self._received_while_reading = None
        if response.space.epoch != self.space.epoch:
            self._chunks.clear()
        self.space = response.space
        [chunk] = response.chunks
        blocks = halves(b"".join(section.blocks for section in chunk.sections))
        self._chunks[x, z] = chunk.version, blocks.reshape(-1, 16, 16)
        for frame in received:
            self._on_frame(frame)

    def _on_frame(self, frame: BackendFrame) -> None:
        if self._received_while_reading is not None:
            self._received_while_reading.append(frame)
        elif frame.HasField("welcome") or frame.resync.space == self.space.id:
            self._chunks.clear()
        elif (frame.changes.space, frame.changes.epoch) == (self.space.id, self.space.epoch):
            self._apply(frame.changes)

    def _apply(self, changes: pb.BlockChanges) -> None:
        by_section = np.split(np.frombuffer(changes.blocks, "<u2"), np.cumsum(changes.counts))
        for x, y, z, cells in zip(
            changes.section_x, changes.section_y, changes.section_z, by_section, strict=False
        ):
            if (chunk := self._chunks.get((x, z))) and changes.version > chunk[0]:
                bottom = 16 * y - self.space.min_y
                chunk[1][bottom : bottom + 16].reshape(-1)[cells & 0xFFF] = cells >> 12
