"""/sell and /autosell."""

from minecake import amounts
from minecake.game.kinds import RARITIES
from minecake.game.lookup import find_key, take_item
from minecake.game.settings import ResourcesSettings
from minecake.modifiers.rules import unit_price
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.work import PlayerCall
from minecake.text.menus import MenuBuilder, vanilla
from minecake.text.phrases import Cash, Phrase
from minecake.v1.reply_pb2 import Reply
from minecake.v1.sell_pb2 import SellRequest
from minecake_economy.selling import calls
from minecake_economy.selling.settings import SellSettings

_ALL = ("", "all", "tout", "max")
_SWITCH = {"on": True, "oui": True, "off": False, "non": False}


async def sell(call: PlayerCall, words: Words) -> Reply:
    request = SellRequest()
    if " ".join(words).lower() not in _ALL:
        item, rest = take_item(call.game, words, call.player.space)
        request.item = item.id
        if (count := " ".join(rest)).lower() not in _ALL:
            request.count = amounts.parse_count(count)
    return (await calls.sell(call, request)).reply


async def complete_sell(call: PlayerCall, words: Words) -> list[str]:
    if len(words) > 1:
        return []
    return list((await call.ledger.holdings(call.player.holder)).of_kind("item"))


async def autosell(call: PlayerCall, words: Words) -> Reply:
    """`on` and `off` alone set the everyday rarities; a rarity alone is switched over."""
    if not words:
        return await _autosell_menu(call)
    turn_on = _SWITCH.get(words[-1].lower())
    typed = words if turn_on is None else words[:-1]
    if not typed:
        everyday = call.config[SellSettings].everyday_rarities
        return await calls.choose_autosell(call, everyday if turn_on else ())

    names = {str(key): entry.name for key, entry in call.config[ResourcesSettings].rarities.items()}
    keys = {find_key(word, names) for word in typed}
    if None in keys:
        raise bad_usage(call, "autosell")
    chosen, named = set(call.player.autosell), {rarity for rarity in RARITIES if rarity in keys}
    by_switch = {True: chosen | named, False: chosen - named, None: chosen ^ named}
    return await calls.choose_autosell(call, by_switch[turn_on])


async def complete_autosell(call: PlayerCall, words: Words) -> list[str]:
    return ["on", "off", *RARITIES]


async def _autosell_menu(call: PlayerCall) -> Reply:
    menu = MenuBuilder(call.voice, Phrase("autosell.menu.title"), call.line("autosell"))
    multiplier = await calls.sale_multiplier(call)
    for index, rarity in enumerate(RARITIES, start=2):
        entry = call.config[ResourcesSettings].rarities[rarity]
        is_on = rarity in call.player.autosell
        menu.add(
            index,
            vanilla("lime_dye" if is_on else "gray_dye"),
            Phrase("autosell.menu.name", colour=entry.colour, rarity=entry.name),
            [
                Phrase("autosell.menu.price", price=Cash(unit_price(entry.price, multiplier))),
                Phrase("autosell.menu.sold" if is_on else "autosell.menu.kept"),
            ],
            left=call.line("autosell", rarity, "off" if is_on else "on"),
        )
    return menu.reply()
