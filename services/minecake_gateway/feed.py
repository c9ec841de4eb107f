"""One space's block changes and cues, for the connections that have loaded where they happen."""

import functools
import itertools
from collections.abc import Callable, Collection, Mapping

import numpy as np

from minecake.terrain.edits import Edit, SpaceKey
from minecake.terrain.geometry import chunk_of, section_coordinates
from minecake.v1.stream_pb2 import BackendFrame, Resync
from minecake_gateway.wire import Wire


class Feed:
    def __init__(self, space: str, epoch: int) -> None:
        self.space = space
        self.epoch = epoch
        self.loaded: dict[Wire, set[int]] = {}
        """Each subscriber's chunk keys."""
        self.veiled: set[Wire] = set()
        """The subscribers that take the player's view."""

    def reach(self, epoch: int) -> None:
        if epoch > self.epoch:
            self.epoch = epoch
            self.resync()

    def resync(self, except_to: Collection[Wire] = ()) -> None:
        for wire in self.loaded.keys() - except_to:
            wire.send(BackendFrame(resync=Resync(space=self.space, epoch=self.epoch)))

    def send(
        self, chunks: list[int], frame: Callable[[], bytes], except_to: Collection[Wire] = ()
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


def send_changes(edit: Edit, feeds: Mapping[str, Feed], *, veiled: bool) -> None:
    """To the subscribers of one view."""
    chunks = chunk_of(edit.sections).tolist()
    columns = [column.tolist() for column in (*section_coordinates(edit.sections), edit.counts)]

    def frame(space: SpaceKey, rows: slice, blocks: slice) -> bytes:
        message = BackendFrame()
        changes = message.changes
        (changes.space, changes.epoch), changes.version = space, edit.version
        fields = changes.section_x, changes.section_y, changes.section_z, changes.counts
        for field, column in zip(fields, columns, strict=True):
            field.extend(column[rows])
        changes.blocks = edit.blocks[blocks].tobytes()
        return message.SerializeToString()

    for (space, epoch), rows, blocks in edit.parts():
        if (feed := feeds.get(space)) and epoch >= feed.epoch:
            feed.reach(epoch)
            others = feed.loaded.keys() - feed.veiled if veiled else feed.veiled
            feed.send(chunks[rows], functools.partial(frame, (space, epoch), rows, blocks), others)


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
