"""A listing that is cancelled, removed or unsold goes back to its seller, frozen or not."""

from dataclasses import replace

from minecake.admin.v1 import endgame_pb2
from minecake.base.phrases import Phrase
from minecake.infra.outages import Unavailable
from minecake.ledger.errors import OverCap
from minecake.runtime.core import Runtime
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import auction_pb2 as pb
from minecake_economy.auction import store
from minecake_economy.auction.calls import (
    gone,
    is_obsolete,
    lot,
    message,
    out_of_escrow,
    tradable_names,
)
from minecake_economy.auction.store import Listing

_RETRY_MS = 3600_000


async def cancel(call: PlayerCall, request: pb.CancelListingRequest) -> pb.CancelListingResponse:
    listing = await store.take(call.tx, request.id)
    if listing is None or listing.seller != call.player.holder:
        raise gone()
    await _give_back(call, listing)
    news = Phrase("auction.cancelled", what=lot(call, listing))
    return pb.CancelListingResponse(listing=message(listing), reply=call.translator.reply(news))


async def remove(
    call: OperatorCall, request: endgame_pb2.RemoveListingRequest
) -> endgame_pb2.RemoveListingResponse:
    listing = await store.take(call.tx, request.id)
    if listing is None:
        raise gone()
    await _give_back(call, listing)
    await _tell_seller(call, listing, "auction.removed")
    call.holder = listing.seller
    call.details |= {"id": listing.id, "item": listing.item, "count": listing.count}
    return endgame_pb2.RemoveListingResponse()


async def recall(work: UnitOfWork, seller: int) -> None:
    for listed in await store.of_seller(work.tx, seller):
        if listing := await store.take(work.tx, listed.id):
            await _give_back(work, listing)
            await _tell_seller(work, listing, "auction.removed")


async def return_one_unsold(work: UnitOfWork) -> bool:
    """Give one expired listing back to its seller, and tell whether there was one."""
    listing = await store.take_unsold(work.tx, work.now_ms)
    if listing is None:
        return False
    try:
        await _give_back(work, listing)
    except OverCap:  # it stays on sale until there is room for it
        await store.add(work.tx, replace(listing, end_ms=work.now_ms + _RETRY_MS))
    else:
        why = "auction.removed" if is_obsolete(work, listing) else "auction.unsold"
        await _tell_seller(work, listing, why)
    return True


class ObsoleteListings:
    """This job ends the listings whose item or currency is gone, once for each configuration."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._done_for = 0

    async def end_obsolete_listings(self) -> None:
        if self._done_for == self._runtime.config.current.version:
            return
        async with self._runtime.work() as work:
            items = list(tradable_names(work))
            await store.end_all_but(work.tx, items, list(work.game.currencies), work.now_ms)
            if await work.is_outdated():  # some may be of an item that has just been added
                raise Unavailable("the configuration has changed")
        self._done_for = work.config.version


async def _give_back(work: UnitOfWork, listing: Listing) -> None:
    await work.ledger.post("return", out_of_escrow(listing, listing.seller), despite_freeze=True)


async def _tell_seller(work: UnitOfWork, listing: Listing, key: str) -> None:
    await work.tell_or_keep([listing.seller], Phrase(key, what=lot(work, listing)))
