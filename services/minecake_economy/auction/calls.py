"""Players create, search and buy listings through these calls of AuctionService."""

from minecake.base import amounts
from minecake.base.naming import fold, stems
from minecake.base.phrases import Phrase, Value, duration
from minecake.base.refusal import Reason, Refused, too_large
from minecake.base.values import Names
from minecake.catalogue.lookup import item_by_id
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantity
from minecake.modifiers.limits import Limit
from minecake.runtime import deeds
from minecake.runtime.money import payable_asset
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import auction_pb2 as pb
from minecake_economy.auction import rules, sales, store
from minecake_economy.auction.settings import AuctionSettings
from minecake_economy.auction.store import Listing
from minecake_economy.gear import ownership
from minecake_economy.gear.looks import name_of
from minecake_economy.gear.naming import typed_name
from minecake_economy.gear.settings import GearSettings

ESCROW = "auction"
PAGE = 45
MAX_PAGES = 1000
LISTINGS = Limit("listings", lambda config: config[AuctionSettings].listings_per_player)


async def create(call: PlayerCall, request: pb.CreateListingRequest) -> pb.CreateListingResponse:
    seller = call.player
    settings = call.config[AuctionSettings]
    item = await _sellable(call, request.item)
    count = amounts.check_count(request.count)
    currency = request.currency or "cookies"
    price = amounts.parse_exact(request.price)
    payable_asset(call, currency)
    most = await LISTINGS.of(call.tx, call.config, seller.holder)
    if await store.count_of(call.tx, seller.holder) >= most:
        raise Refused(Reason.REASON_TOO_MANY, "auction.too-many", most=most)

    escrow = await call.ledger.holder("escrow", f"{ESCROW}:{seller.uuid}")
    asset = assets.traded(item)
    await call.ledger.post("list", [Move(seller.holder, asset, -count), Move(escrow, asset, count)])
    end_ms = call.now_ms + settings.hours * 3600_000
    listing = Listing(0, seller.holder, escrow, item, count, currency, price, end_ms, "")
    listing = await store.add(call.tx, listing)
    news = Phrase(
        "auction.listed",
        what=lot(call, listing),
        price=priced(call, listing, price),
        proceeds=priced(call, listing, price - rules.tax_on(price, settings.tax)),
        time=duration(end_ms - call.now_ms, exact=True),
    )
    return pb.CreateListingResponse(listing=message(listing), reply=call.translator.reply(news))


async def buy(call: PlayerCall, request: pb.BuyListingRequest) -> pb.BuyListingResponse:
    buyer = call.player
    listing = await store.take(call.tx, request.id)
    if listing is None or listing.end_ms <= call.now_ms or is_obsolete(call, listing):
        raise gone()
    if listing.seller == buyer.holder:
        raise Refused(Reason.REASON_SELF_PAYMENT, "auction.own")
    if "#" in listing.item:
        await ownership.check_room_for_a_piece(call)
    if (await call.ledger.lock([buyer.holder, listing.seller, listing.escrow]))[listing.seller]:
        raise gone()  # a frozen seller's lots are hidden
    money = payable_asset(call, listing.currency)
    price = listing.price
    tax = rules.tax_on(price, call.config[AuctionSettings].tax)

    payment = [Move(buyer.holder, money, -price), Move(listing.seller, money, price)]
    await call.ledger.post("auction", [*payment, *out_of_escrow(listing, buyer.holder)])
    if tax:
        await call.ledger.post("tax", [Move(listing.seller, money, -tax)], f"listing {listing.id}")
    await sales.record(call, listing, buyer.holder)
    await deeds.record(call, [buyer.holder, listing.seller], "trade")

    [seller] = await call.players.by_holders([listing.seller])
    what = lot(call, listing)
    proceeds = priced(call, listing, price - tax)
    sold = Phrase("auction.sold", name=buyer.name, what=what, proceeds=proceeds)
    await call.tell_or_keep([seller.holder], sold, naming=buyer)
    if name := tradable_names(call).get(listing.item.partition("#")[0]):
        await call.play_moment("purchase", what=name)
    news = Phrase("auction.bought", what=what, name=seller.name, price=priced(call, listing, price))
    return pb.BuyListingResponse(
        listing=message(listing), tax=amounts.exact(tax), reply=call.translator.reply(news)
    )


async def search(call: PlayerCall, request: pb.SearchListingsRequest) -> pb.SearchListingsResponse:
    listings, has_more = await page_of(call, request)
    return pb.SearchListingsResponse(listings=map(message, listings), has_more=has_more)


async def page_of(
    call: PlayerCall, request: pb.SearchListingsRequest
) -> tuple[list[Listing], bool]:
    """Return the requested page of listings, and whether another page follows."""
    if (page := request.page or 1) > MAX_PAGES:
        raise too_large(f"the auction house has at most {MAX_PAGES} pages")
    typed = request.text[:200]
    words = stems(typed) or fold(typed).split()
    items = None
    if words:
        texts = {
            id_: _searchable(f"{id_} {name.fr} {name.en}")
            for id_, name in tradable_names(call).items()
        }
        items = [id_ for id_, text in texts.items() if all(word in text for word in words)]
    seller = call.player.holder if request.own else None
    places = range((page - 1) * PAGE, page * PAGE + 1)
    found = await store.search(call.tx, call.now_ms, items, seller, request.order, places)
    return found[:PAGE], len(found) > PAGE


def _searchable(names: str) -> str:
    return " ".join([fold(names), *stems(names)])


async def _sellable(call: PlayerCall, typed: str) -> str:
    """Return the id of the item or unbound piece that the player named, or refuse."""
    if "#" not in typed and typed not in call.config[GearSettings].types:
        return item_by_id(call.game, typed).id
    call.check_on("gear")
    if (gear := await ownership.find(call, typed)).is_bound:
        key = "gear.never-sells" if gear.tier else None
        command = call.hint("gear", typed_name(call.config, gear), "unbind")
        raise Refused(Reason.REASON_BOUND, key, name=name_of(call.config, gear), command=command)
    return gear.id


def tradable_names(work: UnitOfWork) -> dict[str, Names]:
    return {**{item.id: item.name for item in work.game.items.values()}, **work.game.pieces}


def is_obsolete(work: UnitOfWork, listing: Listing) -> bool:
    """Tell whether the configuration no longer has its item or its currency."""
    item = listing.item.partition("#")[0]
    return listing.currency not in work.game.currencies or item not in tradable_names(work)


def out_of_escrow(listing: Listing, holder: int) -> list[Move]:
    asset = assets.traded(listing.item)
    return [Move(listing.escrow, asset, -listing.count), Move(holder, asset, listing.count)]


def gone() -> Refused:
    return Refused(Reason.REASON_GONE, "auction.gone")


def lot(work: UnitOfWork, listing: Listing) -> Value:
    return quantity(work.game, assets.traded(listing.item), listing.count)


def priced(work: UnitOfWork, listing: Listing, thousandths: int) -> Value:
    return quantity(work.game, assets.currency(listing.currency), thousandths)


def message(listing: Listing) -> pb.Listing:
    return pb.Listing(
        id=listing.id,
        seller=listing.seller_name,
        item=listing.item,
        count=listing.count,
        currency=listing.currency,
        price=amounts.exact(listing.price),
        end_ms=listing.end_ms,
    )
