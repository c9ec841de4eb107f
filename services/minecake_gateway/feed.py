"""A feed sends one space's block changes and cues to the connections that loaded their chunks."""

import functools
import itertools
from collections.abc import Callable, Collection, Mapping

import numpy as np

from minecake.base.columns import Mask
from minecake.terrain.edits import Edit, SpaceKey
from minecake.terrain.geometry import chunk_of, section_coordinates
from minecake.v1.stream_pb2 import BackendFrame, Resync
from minecake_gateway.frame_writer import FrameWriter


class Feed:
    def __init__(self, space: str, epoch: int) -> None:
        self.space = space
        self.epoch = epoch
        self.loaded: dict[FrameWriter, set[int]] = {}
        """Each subscriber has loaded the chunks with these keys."""
        self.player_viewers: set[FrameWriter] = set()
        """These subscribers take the player's view."""

    def advance_to(self, epoch: int) -> None:
        if epoch > self.epoch:
            self.epoch = epoch
            self.resync()

    def resync(self, excluded: Collection[FrameWriter] = ()) -> None:
        for writer in self.loaded.keys() - excluded:
            writer.send(BackendFrame(resync=Resync(space=self.space, epoch=self.epoch)))

    def send(
        self,
        chunks: list[int],
        frame: Callable[[Mask | None], bytes],
        excluded: Collection[FrameWriter] = (),
    ) -> None:
        """Send each subscriber the rows that are in its chunks.

        `chunks` has the key of each row. `frame` makes a frame with some of the rows, or with all.
        """
        distinct = set(chunks)
        full_frame = b""
        for writer, loaded in self.loaded.items():
            if writer in excluded or distinct.isdisjoint(loaded):
                continue
            if distinct <= loaded:
                writer.send(full_frame := full_frame or frame(None))
            else:
                writer.send(frame(np.frombuffer(bytes(map(loaded.__contains__, chunks)), np.bool_)))


def send_changes(edit: Edit, feeds: Mapping[str, Feed], *, player_view: bool) -> None:
    """Send an edit to the subscribers of one view."""
    chunks = chunk_of(edit.sections).tolist()
    table = np.array([*section_coordinates(edit.sections), edit.counts])

    def frame(space: SpaceKey, rows: slice, span: slice, kept: Mask | None) -> bytes:
        columns = table[:, rows]
        blocks = edit.blocks[span]
        if kept is not None:
            columns = columns[:, kept]
            blocks = blocks[kept.repeat(edit.counts[rows])]
        message = BackendFrame()
        changes = message.changes
        changes.space, changes.epoch = space
        changes.version = edit.version
        fields = changes.section_x, changes.section_y, changes.section_z, changes.counts
        for field, column in zip(fields, columns.tolist(), strict=True):
            field.extend(column)
        changes.blocks = blocks.tobytes()
        return message.SerializeToString()

    for (space, epoch), rows, blocks in edit.parts():
        if (feed := feeds.get(space)) and epoch >= feed.epoch:
            feed.advance_to(epoch)
            others = (
                feed.loaded.keys() - feed.player_viewers if player_view else feed.player_viewers
            )
            feed.send(chunks[rows], functools.partial(frame, (space, epoch), rows, blocks), others)


def filter_cues(content: bytes, kept: Mask | None) -> bytes:
    """Keep only some rows in each column of a frame of cues."""
    if kept is None:
        return content
    frame = BackendFrame.FromString(content)
    rows = kept.tolist()
    for field, column in frame.cues.ListFields():
        if field.is_repeated:
            column[:] = list(itertools.compress(column, rows))
    return frame.SerializeToString()
