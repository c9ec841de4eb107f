"""Make players' and operators' calls during a drill, so that every service has work."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence

from minecake.admin.v1.players_pb2 import GiveRequest
from minecake.base import amounts
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.ledger import assets
from minecake.v1.craft_pb2 import CraftRequest
from minecake.v1.enchant_pb2 import BuyEnchantRequest
from minecake.v1.inventory_pb2 import DropRequest, PickUpRequest
from minecake.v1.jar_pb2 import GetJarsRequest
from minecake.v1.screen_pb2 import GetScreenRequest
from minecake.v1.sell_pb2 import SellRequest
from minecake.v1.session_pb2 import GetProfileRequest
from minecake.v1.terrain_pb2 import ReadChunksRequest, WantedChunk
from minecake.v1.wallet_pb2 import PayRequest
from minecake_tools.client.api import Api
from minecake_tools.drill.caller import ORDINARY_REFUSALS, PAUSE_SECONDS, Caller
from minecake_tools.drill.observations import Observations
from minecake_tools.drill.races import Races
from minecake_tools.errors import ToolError
from minecake_tools.load.balances import ExpectedBalances
from minecake_tools.load.bots import Bots
from minecake_tools.load.scratch import ENDLESS_ENCHANT


class Calls(Caller):
    def __init__(
        self,
        bot_groups: Sequence[Bots],
        admin: Api,
        expected: ExpectedBalances,
        observed: Observations,
        rng: random.Random,
    ) -> None:
        super().__init__(bot_groups, admin, expected, observed, rng)
        races = Races(bot_groups, admin, expected, observed, rng)
        self._levels: dict[str, int] = {}
        self.kinds: dict[str, Callable[[], Awaitable[None]]] = {
            "sales": self._sell,
            "payments": self._pay,
            "crafts": self._craft,
            "drops": self._drop_and_pick_up,
            "auctions": races.auction,
            "withdrawals": races.withdrawal,
            "airdrops": races.airdrop,
            "enchants": self._buy_enchant,
            "gifts": self._give,
            "profiles": self._read_profile,
            "jar reads": self._read_jars,
            "screen reads": self._read_screen,
            "terrain reads": self._read_terrain,
        }

    async def run(self, kind: str, stop: asyncio.Event) -> None:
        while not stop.is_set():
            begun = time.monotonic()
            try:
                await self.kinds[kind]()
                self._observed.succeeded(kind, begun)
            except RemoteRefusal as error:
                if error.refusal.reason not in ORDINARY_REFUSALS:
                    self._observed.problems[f"{kind}: {Reason.Name(error.refusal.reason)}"] += 1
            except ToolError:
                self._observed.problems[f"{kind}: never answered"] += 1
            await asyncio.sleep(self._rng.uniform(0, 2 * PAUSE_SECONDS))

    async def _sell(self) -> None:
        name, session, world = self._rng.choice(self._with_items)
        request = SellRequest(
            session=session, item=f"{world}:common", count=self._rng.randint(1, 9)
        )
        sold = await self._api.call(request)
        self._expected.sell(name, sold)
        await self._maybe_repeat(self._api, request, sold)

    async def _pay(self) -> None:
        payer = self._rng.choice(self._with_cookies)
        payee = self._rng.choice(self._with_items)
        amount = self._rng.randint(1, 2500)
        request = PayRequest(session=payer.session, payee=payee.name, amount=amounts.exact(amount))
        paid = await self._api.call(request)
        self._expected.pay(payer.name, payee.name, amount)
        await self._maybe_repeat(self._api, request, paid)

    async def _craft(self) -> None:
        name, session, world = self._rng.choice(self._with_items)
        request = CraftRequest(session=session, item=f"{world}:ingot1")
        made = await self._api.call(request)
        self._expected.from_calls[name, assets.item(request.item)] += made.count
        for item, count in made.used.items():
            self._expected.from_calls[name, assets.item(item)] -= count
        await self._maybe_repeat(self._api, request, made)

    async def _drop_and_pick_up(self) -> None:
        owner = self._rng.choice(self._with_items)
        finder = self._rng.choice([m for m in self._with_cookies if m.world == owner.world])
        drop = DropRequest(session=owner.session, item=f"{owner.world}:common", count=3)
        dropped = await self._api.call(drop)
        self._expected.from_calls[owner.name, assets.item(drop.item)] -= dropped.stack.count
        await self._maybe_repeat(self._api, drop, dropped)
        pick_up = PickUpRequest(session=finder.session, stack=dropped.stack.id)
        found = await self._api.call(pick_up)
        self._expected.from_calls[finder.name, assets.item(found.item)] += found.count
        await self._maybe_repeat(self._api, pick_up, found)

    async def _buy_enchant(self) -> None:
        name, session, _ = self._rng.choice(self._with_cookies)
        request = BuyEnchantRequest(session=session, enchant=ENDLESS_ENCHANT)
        bought = await self._api.call(request)
        self._expected.from_calls[name, assets.COOKIES] -= amounts.parse_exact(bought.spent)
        if bought.level != self._levels.get(name, bought.level - 1) + 1:
            self._observed.problems["an enchant's level is not what was paid for"] += 1
        self._levels[name] = bought.level
        await self._maybe_repeat(self._api, request, bought)

    async def _give(self) -> None:
        name, _, world = self._rng.choice(self._with_items)
        request = GiveRequest(player=name, asset=f"{world}:common", amount="64")
        given = await self._admin.call(request)
        self._expected.from_calls[name, assets.item(request.asset)] += int(given.given)
        await self._maybe_repeat(self._admin, request, given)

    async def _read_profile(self) -> None:
        await self._api.call(GetProfileRequest(session=self._rng.choice(self._with_items).session))

    async def _read_jars(self) -> None:
        await self._api.call(GetJarsRequest())

    async def _read_screen(self) -> None:
        await self._api.call(GetScreenRequest(session=self._rng.choice(self._with_items).session))

    async def _read_terrain(self) -> None:
        world = self._rng.choice(self._with_items).world
        await self._api.call(ReadChunksRequest(space=world, chunks=[WantedChunk(x=-48, z=-48)]))
