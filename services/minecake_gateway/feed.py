"""One space's block changes and cues, for the connections that have loaded where they happen."""

import itertools
from collections.abc import Callable, Sequence

import numpy as np

from minecake.v1.stream_pb2 import BackendFrame, Resync
from minecake_gateway.wire import Wire


class Feed:
    def __init__(self, space: str, epoch: int) -> None:
        self.space = space
        self.epoch = epoch
        self.loaded: dict[Wire, set[int]] = {}
        """Each subscriber's chunk keys."""

    def reach(self, epoch: int) -> None:
        if epoch > self.epoch:
            self.epoch = epoch
            self.resync()

    def resync(self) -> None:
        for wire in self.loaded:
            wire.send(BackendFrame(resync=Resync(space=self.space, epoch=self.epoch)))

    def send(
        self, chunks: list[int], frame: Callable[[], bytes], except_to: Sequence[Wire] = ()
    ) -> None:
        """`chunks` has the key of each row of the frame, which is made only if someone wants it."""
        distinct, content = set(chunks), b""
        for wire, loaded in self.loaded.items():
            if wire in except_to or distinct.isdisjoint(loaded):
                continue
            content = content or frame()
            if distinct <= loaded:
                wire.send(content)
            else:
                wire.send(_rows(content, [chunk in loaded for chunk in chunks]))


def _rows(content: bytes, kept: list[bool]) -> BackendFrame:
    """A frame of changes or cues, with only some rows of each of its columns."""
    frame = BackendFrame.FromString(content)
    if frame.HasField("changes"):
        blocks = np.frombuffer(frame.changes.blocks, "<u2")
        frame.changes.blocks = blocks[np.repeat(kept, frame.changes.counts)].tobytes()
    for field, column in (frame.changes if frame.HasField("changes") else frame.cues).ListFields():
        if field.is_repeated:
            column[:] = list(itertools.compress(column, kept))
    return frame
