"""These calls serve EnchantService, and an operator's SetEnchant."""

from collections.abc import Mapping

from minecake.admin.v1 import endgame_pb2
from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.base.prices import Owned
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.lookup import entry_by_key, key_named
from minecake.catalogue.settings import ToolsSettings
from minecake.ledger import assets
from minecake.ledger.assets import Holdings, Move
from minecake.modifiers.rules import player_scope
from minecake.runtime import enchanting
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import PlayerCall
from minecake.runtime.usefulness import why_useless
from minecake.v1 import enchant_pb2 as pb
from minecake_progression.enchants import progress, rules, store
from minecake_progression.enchants.settings import BOOK, Enchant, EnchantsSettings


async def get_enchants(call: PlayerCall, request: pb.GetEnchantsRequest) -> pb.GetEnchantsResponse:
    holder = call.player.holder
    owned = await store.load(call.tx, holder)
    used, capacity = levels_and_capacity(call, owned, await call.ledger.holdings(holder))
    books = await store.books(call.tx, holder)
    response = pb.GetEnchantsResponse(levels_used=used, capacity=capacity, books=books)
    for key, enchant in call.config[EnchantsSettings].enchants.items():
        response.enchants.append(enchanting.state_message(key, enchant, owned[key]))
    return response


async def buy(call: PlayerCall, request: pb.BuyEnchantRequest) -> pb.BuyEnchantResponse:
    holder = call.player.holder
    key = request.enchant
    enchant = entry_by_key(call.config[EnchantsSettings].enchants, key)
    await call.ledger.lock([holder])
    owned = await store.load(call.tx, holder)
    holdings = await call.ledger.holdings(holder)
    level = owned[key].level
    asset = assets.currency(enchant.cost.currency)
    used, capacity = levels_and_capacity(call, owned, holdings)
    order = enchanting.Order(request.levels, request.spend)
    useful = rules.last_useful_level(enchant, call.rank)
    room = min(capacity - used, useful - level)
    count = enchanting.levels_for(order, enchant, level, room, holdings)
    if used + count > capacity:
        raise Refused(Reason.REASON_TOO_MANY, "enchant.no-room", used=used, capacity=capacity)
    price = enchant.price(level, count)
    await call.ledger.post("enchant", [Move(holder, asset, -price)], f"{key} {level + count}")
    if useless := await why_not_buy(call, enchant, level + count):
        raise useless
    await progress.ENCHANT.remember(call, holder, key)
    await store.save(call.tx, holder, key, owned[key]._replace(level=level + count))
    call.refresh_snapshot(player_scope(holder))
    await call.play_moment("purchase", level + count, what=enchant.name)
    paid = Cash(price, enchant.cost.currency)
    news = enchanting.bought(enchant, owned[key]._replace(level=level + count), paid)
    return pb.BuyEnchantResponse(
        level=level + count, spent=amounts.exact(price), reply=call.translator.reply(*news)
    )


async def why_not_buy(call: PlayerCall, enchant: Enchant, level: int) -> Refused | None:
    """Say why raising an enchant to this level would do nothing for the player."""
    if level > (useful := rules.last_useful_level(enchant, call.rank)):
        return Refused(Reason.REASON_TOO_MANY, "useless.certain", what=enchant.name, level=useful)
    return await why_useless(call, enchant.gain, enchant.name) if enchant.gain else None


async def switch(call: PlayerCall, request: pb.SwitchEnchantRequest) -> pb.SwitchEnchantResponse:
    holder = call.player.holder
    key = request.enchant
    enchant = entry_by_key(call.config[EnchantsSettings].enchants, key)
    owned = (await store.load(call.tx, holder))[key]
    news = enchanting.switched(enchant, owned, on=request.on)
    await store.save(call.tx, holder, key, owned._replace(is_on=request.on))
    call.refresh_snapshot(player_scope(holder))
    return pb.SwitchEnchantResponse(reply=call.translator.reply(news))


async def apply_book(call: PlayerCall, request: pb.ApplyBookRequest) -> pb.ApplyBookResponse:
    holder = call.player.holder
    book = call.config[EnchantsSettings].book
    count = await store.books(call.tx, holder) + 1
    if count > book.max:
        raise Refused(Reason.REASON_TOO_MANY, "enchant.no-more-books", max=book.max)
    await call.ledger.post("book", [Move(holder, assets.item(BOOK), -1)])
    await progress.BOOKS.remember(call, holder)
    await store.save_books(call.tx, holder, count)
    call.refresh_snapshot(player_scope(holder))
    await call.play_moment("purchase", count, what=book.name)
    news = Phrase("enchant.book-applied", count=count, max=book.max)
    reply = call.translator.reply(news, Phrase("enchant.only-shown"))
    return pb.ApplyBookResponse(books=count, reply=reply)


async def set_enchant(
    call: OperatorCall, request: endgame_pb2.SetEnchantRequest
) -> endgame_pb2.SetEnchantResponse:
    player = await call.about(request.player)
    known = call.config[EnchantsSettings].enchants
    key = key_named(known, request.enchant)
    with reading("enchant"):
        enchant = entry_by_key(known, key)
    with reading("level"):
        level = amounts.to_units(request.level, amounts.parse_number(request.level), 1)
        if not 0 <= level <= enchant.max:
            text = "operator.out-of-range"
            raise Refused(Reason.REASON_INVALID_AMOUNT, text, lowest=0, highest=enchant.max)
    owned = (await store.load(call.tx, player.holder))[key]
    await store.save(call.tx, player.holder, key, owned._replace(level=level))
    call.refresh_snapshot(player_scope(player.holder))
    call.details |= {"enchant": key, "from": owned.level, "to": level}
    return endgame_pb2.SetEnchantResponse(name=player.name, level=level)


def levels_and_capacity(
    call: PlayerCall, owned: Mapping[str, Owned], holdings: Holdings
) -> tuple[int, int]:
    """Return how many enchant levels the pickaxe has, on or off, and how many it can hold."""
    settings = call.config[EnchantsSettings]
    used = sum(min(owned[key].level, one.max) for key, one in settings.enchants.items())
    pickaxe_level = call.config[ToolsSettings].levels.level(holdings[assets.XP])
    return used, settings.levels_per_pickaxe_level * pickaxe_level
