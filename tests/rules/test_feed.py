import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from minecake.columns import pack
from minecake.internal.v1.swings_pb2 import Located
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import BlockChanges
from minecake_gateway.feed import MAX_EARLY, Feed


class Subscriber:
    def __init__(self, feed):
        self.heard = []
        feed.loaded[self] = {1}

    def send(self, frame):
        frame = BackendFrame.FromString(frame) if isinstance(frame, bytes) else frame
        self.heard.append(frame.changes.version or f"resync {frame.resync.epoch}")


def change(version, epoch=1):
    frame = BackendFrame(changes=BlockChanges(version=version)).SerializeToString()
    return Located(epoch=epoch, version=version, chunks=pack(np.array([1])), frame=frame)


@given(st.permutations([*range(11, 21), 9, 10, 12, 15]))
def test_changes_go_out_once_and_in_order(arrivals):
    feed = Feed("miel", 1, 10)
    subscriber = Subscriber(feed)
    for version in arrivals:
        feed.take_changes(change(version))
    assert subscriber.heard == list(range(11, 21))


def test_a_change_on_its_way_is_waited_for_and_a_lost_one_is_not():
    feed = Feed("miel", 1, 10)
    subscriber = Subscriber(feed)
    feed.compare(1, 11)
    feed.take_changes(change(11))
    feed.compare(1, 12)
    feed.take_changes(change(13))
    assert subscriber.heard == [11]
    feed.compare(1, 12)
    assert subscriber.heard == [11, "resync 1", 13]


def test_a_new_epoch_drops_the_old_ones_changes():
    feed = Feed("miel", 1, 10)
    subscriber = Subscriber(feed)
    for version, epoch in ((12, 1), (500, 2), (11, 1), (501, 2)):
        feed.take_changes(change(version, epoch))
    assert subscriber.heard == ["resync 2", 500, 501]


def test_only_so_many_changes_wait_for_a_missing_one():
    feed = Feed("miel", 1, 10)
    subscriber = Subscriber(feed)
    for version in range(12, 14 + MAX_EARLY):
        feed.take_changes(change(version))
    assert subscriber.heard == ["resync 1", 13 + MAX_EARLY]
