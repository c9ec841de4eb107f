"""One space's block changes and cues, for the connections that have loaded where they happen."""

import functools
import itertools
from collections.abc import Callable, Collection, Mapping

import numpy as np

from minecake.base.columns import Mask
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
        self,
        chunks: list[int],
        frame: Callable[[Mask | None], bytes],
        except_to: Collection[Wire] = (),
    ) -> None:
        """`chunks` has the key of each row. `frame` makes one with some of the rows, or all."""
        distinct, whole = set(chunks), b""
        for wire, loaded in self.loaded.items():
            if wire in except_to or distinct.isdisjoint(loaded):
                continue
            if distinct <= loaded:
                wire.send(whole := whole or frame(None))
            else:
                wire.send(frame(np.frombuffer(bytes(map(loaded.__contains__, chunks)), np.bool_)))


def send_changes(edit: Edit, feeds: Mapping[str, Feed], *, veiled: bool) -> None:
    """To the subscribers of one view."""
    chunks = chunk_of(edit.sections).tolist()
    table = np.array([*section_coordinates(edit.sections), edit.counts])

    def frame(space: SpaceKey, rows: slice, span: slice, kept: Mask | None) -> bytes:
        columns, blocks = table[:, rows], edit.blocks[span]
        if kept is not None:
            columns, blocks = columns[:, kept], blocks[kept.repeat(edit.counts[rows])]
        message = BackendFrame()
        changes = message.changes
        (changes.space, changes.epoch), changes.version = space, edit.version
        fields = changes.section_x, changes.section_y, changes.section_z, changes.counts
        for field, column in zip(fields, columns.tolist(), strict=True):
            field.extend(column)
        changes.blocks = blocks.tobytes()
        return message.SerializeToString()

    for (space, epoch), rows, blocks in edit.parts():
        if (feed := feeds.get(space)) and epoch >= feed.epoch:
            feed.reach(epoch)
            others = feed.loaded.keys() - feed.veiled if veiled else feed.veiled
            feed.send(chunks[rows], functools.partial(frame, (space, epoch), rows, blocks), others)


def cues_among(content: bytes, kept: Mask | None) -> bytes:
    """A frame of cues, with only some rows of each of its columns."""
    if kept is None:
        return content
    frame, rows = BackendFrame.FromString(content), kept.tolist()
    for field, column in frame.cues.ListFields():
        if field.is_repeated:
            column[:] = list(itertools.compress(column, rows))
    return frame.SerializeToString()
