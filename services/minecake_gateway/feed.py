"""One space's block changes and cues, for the connections that have loaded where they happen.

Changes come from several processes, in any order, and NATS may drop one. They go out in the order
of their versions; if a version never comes, subscribers are told to read again.
"""

import itertools
from collections.abc import Sequence

import numpy as np

from minecake.columns import unpack
from minecake.internal.v1.swings_pb2 import Located
from minecake.v1.stream_pb2 import BackendFrame, Resync
from minecake_gateway.wire import Wire

MAX_EARLY = 256


class Feed:
    def __init__(self, space: str, epoch: int, version: int) -> None:
        self.space = space
        self.epoch = epoch
        self.loaded: dict[Wire, set[int]] = {}
        """Each subscriber's chunk keys."""
        self._version = version
        self._early: dict[int, Located] = {}
        self._expected = version

    def take_changes(self, changes: Located) -> None:
        if changes.epoch > self.epoch:
            self._skip_to(changes.epoch, changes.version - 1)
        if changes.epoch == self.epoch and changes.version > self._version:
            self._early[changes.version] = changes
            if len(self._early) > MAX_EARLY:
                self._skip_to(self.epoch, max(self._early))
            self._send_in_order()

    def compare(self, epoch: int, version: int) -> None:
        """Call now and then with what Redis has: it has until the next call to arrive here."""
        if epoch > self.epoch or (epoch == self.epoch and self._version < self._expected):
            self._skip_to(epoch, version)
            self._send_in_order()
        if epoch == self.epoch:
            self._expected = version

    def send(self, located: Located, except_to: Sequence[Wire] = ()) -> None:
        chunks = unpack(located.chunks).tolist()
        distinct = set(chunks)
        for wire, loaded in self.loaded.items():
            if wire in except_to or distinct.isdisjoint(loaded):
                continue
            if distinct <= loaded:
                wire.send(located.frame)
            else:
                wire.send(_rows(located.frame, [chunk in loaded for chunk in chunks]))

    def _send_in_order(self) -> None:
        while changes := self._early.pop(self._version + 1, None):
            self._version += 1
            self.send(changes)

    def _skip_to(self, epoch: int, version: int) -> None:
        later = {v: changes for v, changes in self._early.items() if v > version}
        self._early = later if epoch == self.epoch else {}
        self.epoch, self._version, self._expected = epoch, version, version
        for wire in self.loaded:
            wire.send(BackendFrame(resync=Resync(space=self.space, epoch=epoch)))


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
