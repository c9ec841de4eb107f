"""These menus show the listings. A click never buys one: a second menu asks first."""

from collections.abc import Iterator, Sequence

from minecake.base.phrases import Phrase, duration
from minecake.catalogue.goods import describe
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1 import auction_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_economy.auction import calls, prices, sales, store
from minecake_economy.auction.store import Listing
from minecake_economy.gear import store as equipment
from minecake_economy.gear.looks import look_of, lore_of

ORDERS = {
    "newest": pb.LISTING_ORDER_UNSPECIFIED,
    "cheapest": pb.LISTING_ORDER_CHEAPEST,
    "dearest": pb.LISTING_ORDER_DEAREST,
    "ending": pb.LISTING_ORDER_ENDING,
}
_LONGEST_SEARCH = 100


async def listings(call: PlayerCall, request: pb.SearchListingsRequest) -> Reply:
    found, has_more = await calls.page_of(call, request)
    orders = list(ORDERS)
    current_page = request.page or 1
    sorted_by = orders[list(ORDERS.values()).index(request.order)]

    def line(page: int = 1, order: str = sorted_by, *, own: bool = request.own) -> str:
        owner = ["mine"] if own else []
        search = ["search", request.text[:_LONGEST_SEARCH]] if request.text else []
        return call.line("auction", *owner, "sort", order, "page", str(page), *search)

    menu = MenuBuilder(
        call.translator, Phrase("auction.menu.title", page=current_page), line(current_page)
    )
    usual = await _usual_prices(call, found)
    for index, listing in enumerate(found):
        is_own = listing.seller == call.player.holder
        hint = Phrase("auction.menu.cancel" if is_own else "auction.menu.view")
        click = call.line("auction", "cancel" if is_own else "view", str(listing.id))
        await _add(call, menu, index, listing, [*usual[listing.id], hint], click)
    if not found:
        how = Phrase("auction.menu.how", command=call.hint("auction", "sell"))
        menu.add(COLUMNS // 2, vanilla("cobweb"), Phrase("auction.menu.empty"), [how])

    bottom_row = -(-max(len(found), 1) // COLUMNS) * COLUMNS
    for index, page, exists in (
        (bottom_row, current_page - 1, current_page > 1),
        (bottom_row + COLUMNS - 1, current_page + 1, has_more),
    ):
        if exists:
            menu.add(index, vanilla("arrow"), Phrase("craft.menu.page", page=page), left=line(page))
    following = orders[(orders.index(sorted_by) + 1) % len(orders)]
    sorting = Phrase("auction.menu.sort", order=Phrase(f"auction.orders.{sorted_by}"))
    menu.add(bottom_row + 3, vanilla("hopper"), sorting, left=line(order=following))
    whose = Phrase("auction.menu.all" if request.own else "auction.menu.mine")
    menu.add(bottom_row + 5, vanilla("chest"), whose, left=line(own=not request.own))
    return menu.reply()


async def confirmation(call: PlayerCall, number: int) -> Reply:
    listing = await store.get(call.tx, number)
    back = call.line("auction")
    if listing is None or listing.end_ms <= call.now_ms:
        raise calls.gone()
    menu = MenuBuilder(call.translator, Phrase("auction.menu.confirm-title"), back)
    confirm = Phrase("auction.menu.confirm", price=calls.priced(call, listing, listing.price))
    buy = call.line("auction", "buy", str(number))
    menu.add(2, vanilla("lime_stained_glass_pane"), confirm, left=buy)
    await _add(call, menu, 4, listing, (await _usual_prices(call, [listing]))[listing.id], "")
    menu.add(6, vanilla("red_stained_glass_pane"), Phrase("auction.menu.back"), left=back)
    return menu.reply()


async def _usual_prices(call: PlayerCall, found: Sequence[Listing]) -> dict[int, list[Phrase]]:
    """Return the lines that say what each listing's item has sold for, by the listing's id."""
    items = {listing.id: listing.item.partition("#")[0] for listing in found}
    recent = await sales.recent(call, list(items.values()))
    return {id_: list(prices.usual_price_lines(call, recent[item])) for id_, item in items.items()}


async def _add(
    call: PlayerCall,
    menu: MenuBuilder,
    index: int,
    listing: Listing,
    hints: list[Phrase],
    click: str,
) -> None:
    look = vanilla("barrier")
    lore = []
    if item := call.game.items.get(listing.item):
        look = item.look
        lore = [describe(call.config, item.good)] if item.good else []
    elif piece := await equipment.piece(call.tx, call.config, listing.item):
        look = look_of(call.config, piece)
        lore = list(lore_of(call.config, piece))
    name = Phrase("auction.menu.lot", what=calls.lot(call, listing), id=str(listing.id))
    menu.add(index, look, name, [*lore, *_terms(call, listing), *hints], left=click)


def _terms(call: PlayerCall, listing: Listing) -> Iterator[Phrase]:
    yield Phrase("auction.menu.price", price=calls.priced(call, listing, listing.price))
    if listing.count > 1:
        each = calls.priced(call, listing, listing.price // listing.count)
        yield Phrase("auction.menu.each", price=each)
    left = duration(listing.end_ms - call.now_ms)
    yield Phrase("auction.menu.seller", name=listing.seller_name, time=left)
