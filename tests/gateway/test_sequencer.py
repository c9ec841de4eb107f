from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from minecake.terrain.store import Cursor
from minecake_gateway.sequencer import MAX_EARLY, Sequencer


class Followed(Sequencer):
    def __init__(self):
        self.heard = []
        super().__init__(lambda e: self.heard.append(e.version), lambda: self.heard.append("gap"))
        self.compare(Cursor(1, 10))
        self.heard.clear()

    def arrive(self, *versions):
        for version in versions:
            self.take(SimpleNamespace(version=version))


@given(st.permutations([*range(11, 21), 9, 10, 12, 15]))
def test_edits_go_out_once_and_in_order(arrivals):
    edits = Followed()
    edits.arrive(*arrivals)
    assert edits.heard == list(range(11, 21))


def test_an_edit_on_its_way_is_waited_for_and_a_lost_one_is_not():
    edits = Followed()
    edits.compare(Cursor(1, 11))
    edits.arrive(11)
    edits.compare(Cursor(1, 12))
    edits.arrive(13)
    assert edits.heard == [11]
    edits.compare(Cursor(1, 12))
    assert edits.heard == [11, "gap", 13]


def test_a_new_era_drops_the_old_ones_edits():
    edits = Followed()
    edits.arrive(12, 501)
    edits.compare(Cursor(500, 500))
    edits.arrive(11, 502)
    assert edits.heard == ["gap", 501, 502]


def test_only_so_many_edits_wait_for_a_missing_one():
    edits = Followed()
    edits.arrive(*range(12, 14 + MAX_EARLY))
    assert edits.heard == ["gap", 13 + MAX_EARLY]
