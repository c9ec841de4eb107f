"""The /enchant command buys or switches an enchant, applies a book, or opens the menu."""

from collections.abc import Iterator

from minecake.base.phrases import Phrase
from minecake.catalogue.lookup import keyword, switch, take_entry
from minecake.modifiers.wording import bonus
from minecake.runtime import enchanting
from minecake.runtime.commands import Words
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1 import enchant_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_progression.enchants import calls, store
from minecake_progression.enchants.settings import Enchant, EnchantsSettings

_IN_ENGLISH = {"enchanter": "enchant", "livre": "book"}


async def enchant(call: PlayerCall, words: Words) -> Reply:
    if not words:
        return await _menu(call)
    if keyword(words, _IN_ENGLISH) == "book":
        return (await calls.apply_book(call, pb.ApplyBookRequest())).reply
    key, rest = take_entry(call.config[EnchantsSettings].enchants, words)
    if (turn_on := switch(" ".join(rest))) is not None:
        return (await calls.switch(call, pb.SwitchEnchantRequest(enchant=key, on=turn_on))).reply
    request = pb.BuyEnchantRequest(enchant=key, **enchanting.read_order(rest)._asdict())
    return (await calls.buy(call, request)).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    if len(words) == 1:
        return [*call.config[EnchantsSettings].enchants, "book"]
    return list(enchanting.WORDS) if len(words) == 2 else []


async def _menu(call: PlayerCall) -> Reply:
    holder = call.player.holder
    enchants = call.config[EnchantsSettings].enchants
    owned = await store.load(call.tx, holder)
    holdings = await call.ledger.holdings(holder)
    menu = MenuBuilder(call.translator, Phrase("enchant.menu.title"), call.line("enchant"))
    for index, (key, one) in enumerate(enchants.items()):
        effects = _effect_lines(call, one, owned[key].level)
        line = call.line("enchant", key)
        enchanting.add_slot(menu, index, one.item, one, owned[key], effects, holdings, line)
    used, capacity = calls.levels_and_capacity(call, owned, holdings)
    capacity_slot = -(-len(enchants) // COLUMNS) * COLUMNS + COLUMNS // 2
    name = Phrase("enchant.menu.room", used=used, capacity=capacity)
    menu.add(capacity_slot, vanilla("anvil"), name, [Phrase("enchant.menu.room-hint")])
    return menu.reply()


def _effect_lines(call: PlayerCall, one: Enchant, level: int) -> Iterator[Phrase]:
    if one.gain and one.percent:
        each, now = (bonus(call.config, one.gain, one.percent * n) for n in (1, level))
        yield Phrase("enchant.menu.each", bonus=each)
        if level:
            yield Phrase("enchant.menu.now", bonus=now)
    else:
        yield Phrase("enchant.menu.effect")
