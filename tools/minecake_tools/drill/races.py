"""Calls of a drill that race for one thing. Each race must have one winner."""

import asyncio
from collections.abc import Awaitable
from decimal import Decimal

from minecake.admin.v1.social_pb2 import StartAirdropRequest
from minecake.base import amounts
from minecake.base.amounts import MILLI
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.ledger import assets
from minecake.v1 import auction_pb2
from minecake.v1.airdrop_pb2 import ClaimAirdropRequest
from minecake.v1.gang_pb2 import DepositToGangRequest, WithdrawFromGangRequest
from minecake_tools.drill.caller import PART_OF_THE_GAME, PAUSE_SECONDS, Caller, Miner


class Races(Caller):
    async def auction(self) -> None:
        """Two buyers race for a lot, and its seller soon tries to take it back."""
        seller, price = self._dice.choice(self._with_items), self._dice.randint(1, 2500)
        asset = assets.item(item := f"{seller.world}:common")
        create = auction_pb2.CreateListingRequest(
            session=seller.session, item=item, count=2, price=amounts.exact(price)
        )
        listed = await self._api.call(create)
        self._books.calls[seller.name, asset] -= create.count
        await self._maybe_repeat(self._api, create, listed)

        async def buy(buyer: Miner) -> None:
            request = auction_pb2.BuyListingRequest(session=buyer.session, id=listed.listing.id)
            bought = await self._api.call(request)
            self._books.pay(buyer.name, seller.name, price)
            self._books.calls[seller.name, assets.COOKIES] -= int(Decimal(bought.tax) * MILLI)
            self._books.calls[buyer.name, asset] += create.count
            await self._maybe_repeat(self._api, request, bought)

        async def cancel() -> None:
            await asyncio.sleep(self._dice.uniform(0, PAUSE_SECONDS))
            request = auction_pb2.CancelListingRequest(session=seller.session, id=listed.listing.id)
            await self._api.call(request)
            self._books.calls[seller.name, asset] += create.count

        await self._one_wins(cancel(), *map(buy, self._dice.sample(self._with_cookies, 2)))

    async def withdrawal(self) -> None:
        """Two officers each ask for all that a gang's bank holds."""
        saver, sum_ = self._dice.choice(self._last_gang[::2]), self._dice.randint(1, 2500)
        deposit = DepositToGangRequest(session=saver.session, amount=amounts.exact(sum_))
        deposited = await self._api.call(deposit)
        self._books.calls[saver.name, assets.COOKIES] -= sum_
        await self._maybe_repeat(self._api, deposit, deposited)

        async def withdraw(officer: Miner) -> None:
            request = WithdrawFromGangRequest(session=officer.session, amount=deposit.amount)
            withdrawn = await self._api.call(request)
            self._books.calls[officer.name, assets.COOKIES] += sum_
            await self._maybe_repeat(self._api, request, withdrawn)

        await self._one_wins(*map(withdraw, self._dice.sample(self._last_gang, 2)))

    async def airdrop(self) -> None:
        [crate] = (await self._admin.call(StartAirdropRequest())).crates

        async def claim(miner: Miner) -> None:
            request = ClaimAirdropRequest(session=miner.session, crate=crate)
            won = await self._api.call(request)
            asset, scale = (assets.item, 1) if ":" in won.gives else (assets.currency, MILLI)
            self._books.calls[miner.name, asset(won.gives)] += won.amount * scale
            await self._maybe_repeat(self._api, request, won)

        near = [miner for miner in self._with_items if miner.world == self._first_world]
        await self._one_wins(*map(claim, self._dice.sample(near, 2)))

    async def _one_wins(self, *racing: Awaitable[None]) -> None:
        async def wins(call: Awaitable[None]) -> bool:
            try:
                await call
            except RemoteRefusal as error:
                if error.refusal.reason in (Reason.REASON_GONE, *PART_OF_THE_GAME):
                    return False
                raise
            return True

        if (winners := sum(await asyncio.gather(*map(wins, racing)))) != 1:
            self._notes.problems[f"a race had {winners} winners"] += 1
