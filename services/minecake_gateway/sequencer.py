"""Put edits in the order of their versions.

They come from several processes, in any order, and NATS may drop one. If a version never comes,
those who follow the terrain must read it again.
"""

from collections.abc import Callable

from minecake.terrain.edits import Edit
from minecake.terrain.store import Cursor

MAX_EARLY = 512


class Sequencer:
    def __init__(self, on_edit: Callable[[Edit], None], on_gap: Callable[[], None]) -> None:
        self._on_edit = on_edit
        self._on_gap = on_gap
        self._era = 0
        self._version = 0
        self._expected = 0
        self._early: dict[int, Edit] = {}

    @property
    def has_started(self) -> bool:
        return bool(self._era)

    def take(self, edit: Edit) -> None:
        if edit.version > self._version:
            self._early[edit.version] = edit
            if len(self._early) > MAX_EARLY:
                self._skip_to(max(self._early))
            self._deliver_in_order()

    def compare(self, journal: Cursor) -> None:
        """Check for lost edits. What Redis has now must arrive here before the next call."""
        if journal.era != self._era or self._version < self._expected:
            self._era = journal.era
            self._skip_to(journal.version)
            self._deliver_in_order()
        self._expected = journal.version

    def _deliver_in_order(self) -> None:
        while edit := self._early.pop(self._version + 1, None):
            self._version += 1
            self._on_edit(edit)

    def _skip_to(self, version: int) -> None:
        self._early = {later: edit for later, edit in self._early.items() if later > version}
        self._version = version
        self._on_gap()
