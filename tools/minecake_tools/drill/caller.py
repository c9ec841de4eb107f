"""What a drill's calls are made with."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from google.protobuf.message import Message

from minecake.base.refusal import Reason
from minecake.terrain.spaces import is_mine
from minecake_tools.client.api import Api
from minecake_tools.drill.notes import Notes
from minecake_tools.load.books import Books
from minecake_tools.load.company import GANG_SIZE
from minecake_tools.load.crew import Crew

PAUSE_SECONDS = 0.1
PART_OF_THE_GAME = Reason.REASON_NOT_ENOUGH, Reason.REASON_NOTHING_TO_SELL
_REPEAT_CHANCE = 0.25


class Miner(NamedTuple):
    name: str
    session: int
    world: str


class Caller:
    """Half of the players have autosell on, and so Cookies. The others have items."""

    def __init__(
        self, crews: Sequence[Crew], admin: Api, books: Books, notes: Notes, dice: random.Random
    ) -> None:
        miners = [list(map(Miner, crew.names, crew.sessions, crew.worlds())) for crew in crews]
        self._with_cookies = [m for crew in miners for m in crew[::2] if not is_mine(m.world)]
        self._with_items = [miner for crew in miners for miner in crew[1::2]]
        self._last_gang = miners[0][(len(miners[0]) - 1) // GANG_SIZE * GANG_SIZE :]
        """It has no rival, so only these calls move its bank."""
        self._first_world = crews[0].spaces[0].id
        self._api, self._admin = crews[0].stream.api, admin
        self._books, self._notes, self._dice = books, notes, dice

    async def _maybe_repeat(self, api: Api, request: Message, first: Any) -> None:
        if self._dice.random() < _REPEAT_CHANCE:
            self._notes.taken_twice += await api.call(request) != first
