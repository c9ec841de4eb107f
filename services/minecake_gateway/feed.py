"""A feed knows who has subscribed to one space, to which of its chunks, and in which view."""

import itertools
from collections.abc import Collection

from minecake.v1.stream_pb2 import BackendFrame, Resync
from minecake_gateway.audience import NO_FEED, Audience
from minecake_gateway.frame_writer import FrameWriter

_NUMBERS = itertools.count(NO_FEED + 2, 2)


class Feed:
    def __init__(self, space: str, epoch: int, audience: Audience) -> None:
        self.space = space
        self.epoch = epoch
        self.number = next(_NUMBERS)
        """The audience knows the feed by this number, and its player's view by the next."""
        self.loaded: dict[FrameWriter, set[int]] = {}
        """Each subscriber has loaded the chunks with these keys."""
        self.player_viewers: set[FrameWriter] = set()
        """These subscribers take the player's view."""
        self._audience = audience

    def load(self, writer: FrameWriter, chunks: Collection[int], *, player_view: bool) -> None:
        if player_view:
            self.player_viewers.add(writer)
        else:
            self.player_viewers.discard(writer)
        self.loaded.setdefault(writer, set()).update(chunks)
        self._audience.mark(writer, self.number + player_view, chunks, loaded=True)

    def unload(self, writer: FrameWriter, chunks: Collection[int]) -> None:
        if writer in self.loaded:
            number = self.number + (writer in self.player_viewers)
            self._audience.mark(writer, number, chunks, loaded=False)
            self.loaded[writer].difference_update(chunks)

    def drop(self, writer: FrameWriter) -> None:
        self.unload(writer, list(self.loaded.get(writer, ())))
        self.loaded.pop(writer, None)
        self.player_viewers.discard(writer)

    def advance_to(self, epoch: int) -> None:
        if epoch > self.epoch:
            self.epoch = epoch
            self.resync()

    def resync(self, excluded: Collection[FrameWriter] = ()) -> None:
        for writer in self.loaded.keys() - excluded:
            writer.send(BackendFrame(resync=Resync(space=self.space, epoch=self.epoch)))
