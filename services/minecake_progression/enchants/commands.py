"""/enchant and its menu."""

from collections.abc import Iterator

from minecake import amounts
from minecake.game.endgame import Enchant, EnchantsSettings
from minecake.game.lookup import keyword, switch, take_entry
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.runtime.commands import Words
from minecake.runtime.work import PlayerCall
from minecake.text.gains import bonus
from minecake.text.menus import COLUMNS, MenuBuilder, need_line, vanilla
from minecake.text.phrases import Cash, Phrase
from minecake.v1 import enchant_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_progression.enchants import calls, store
from minecake_progression.enchants.store import Owned

_SPENDS = {"half": pb.SPEND_HALF, "max": pb.SPEND_ALL}
_MOST_LEVELS = 2**31


async def enchant(call: PlayerCall, words: Words) -> Reply:
    if not words:
        return await _menu(call)
    if keyword(words) == "book":
        return (await calls.apply_book(call, pb.ApplyBookRequest())).reply
    key, rest = take_entry(call.config[EnchantsSettings].enchants, words)
    if (turn_on := switch(" ".join(rest))) is not None:
        return (await calls.switch(call, pb.SwitchEnchantRequest(enchant=key, on=turn_on))).reply
    request = pb.BuyEnchantRequest(enchant=key, spend=_SPENDS.get(keyword(rest)))
    if rest and not request.spend:
        request.levels = min(amounts.parse_count(" ".join(rest)), _MOST_LEVELS)
    return (await calls.buy(call, request)).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    if len(words) == 1:
        return [*call.config[EnchantsSettings].enchants, "book"]
    return [*_SPENDS, "on", "off"] if len(words) == 2 else []


async def _menu(call: PlayerCall) -> Reply:
    holder, enchants = call.player.holder, call.config[EnchantsSettings].enchants
    owned, holdings = await store.load(call.tx, holder), await call.ledger.holdings(holder)
    menu = MenuBuilder(call.voice, Phrase("enchant.menu.title"), call.line("enchant"))
    for index, (key, one) in enumerate(enchants.items()):
        level, is_on = own = owned[key]
        may_grow = level < one.max
        menu.add(
            index,
            one.item,
            Phrase("enchant.menu.name", glyph=one.glyph, name=one.name, level=level, max=one.max),
            _lore(call, one, own, holdings),
            left=call.line("enchant", key) * may_grow,
            shift=call.line("enchant", key, "half") * may_grow,
            drop=call.line("enchant", key, "max") * may_grow,
            right=call.line("enchant", key, "off" if is_on else "on") * bool(level),
        )
    used, capacity = calls.room(call, owned, holdings)
    under_them = -(-len(enchants) // COLUMNS) * COLUMNS + COLUMNS // 2
    name = Phrase("enchant.menu.room", used=used, capacity=capacity)
    menu.add(under_them, vanilla("anvil"), name, [Phrase("enchant.menu.room-hint")])
    return menu.reply()


def _lore(call: PlayerCall, one: Enchant, own: Owned, holdings: Holdings) -> Iterator[Phrase]:
    if one.gain and one.percent:
        each, now = (bonus(call.config, one.gain, one.percent * n) for n in (1, own.level))
        yield Phrase("enchant.menu.each", bonus=each)
        if own.level:
            yield Phrase("enchant.menu.now", bonus=now)
    else:
        yield Phrase("enchant.menu.effect")
    if not own.is_on:
        yield Phrase("enchant.menu.off")
    if own.level < one.max:
        currency, price = one.cost.currency, one.price(own.level, 1)
        held, what = holdings[assets.currency(currency)], Phrase("enchant.menu.next")
        yield need_line(what, Cash(held, currency), Cash(price, currency), met=held >= price)
    yield Phrase("enchant.menu.click")
