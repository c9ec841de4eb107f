"""A drill's calls share their players, their clients and a way to repeat a request."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from google.protobuf.message import Message

from minecake.terrain.spaces import is_mine
from minecake.v1.refusal_pb2 import Reason
from minecake_tools.client.api import Api
from minecake_tools.drill.observations import Observations
from minecake_tools.load.balances import ExpectedBalances
from minecake_tools.load.bots import Bots
from minecake_tools.load.social import GANG_SIZE

PAUSE_SECONDS = 0.1
ORDINARY_REFUSALS = Reason.REASON_NOT_ENOUGH, Reason.REASON_NOTHING_TO_SELL
_REPEAT_CHANCE = 0.25


class Miner(NamedTuple):
    name: str
    session: int
    world: str


class Caller:
    """Half of the players have autosell on, and so Cookies. The others have items."""

    def __init__(
        self,
        bot_groups: Sequence[Bots],
        admin: Api,
        expected: ExpectedBalances,
        observed: Observations,
        rng: random.Random,
    ) -> None:
        miners = [list(map(Miner, bots.names, bots.sessions, bots.worlds())) for bots in bot_groups]
        self._with_cookies = [m for group in miners for m in group[::2] if not is_mine(m.world)]
        self._with_items = [miner for group in miners for miner in group[1::2]]
        self._last_gang = miners[0][(len(miners[0]) - 1) // GANG_SIZE * GANG_SIZE :]
        """This gang has no rival, so only these calls move its bank."""
        self._first_world = bot_groups[0].spaces[0].id
        self._api = bot_groups[0].stream.api
        self._admin = admin
        self._expected = expected
        self._observed = observed
        self._rng = rng

    async def _maybe_repeat(self, api: Api, request: Message, first: Any) -> None:
        if self._rng.random() < _REPEAT_CHANCE and await api.call(request) != first:
            self._observed.taken_twice += 1
