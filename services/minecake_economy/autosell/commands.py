"""The /autosell command changes a player's choices, or opens their menu."""

from minecake.base.phrases import Cash, Phrase
from minecake.catalogue.kinds import RARITIES, Rarity
from minecake.catalogue.lookup import find_key, switch
from minecake.catalogue.settings import ResourcesSettings
from minecake.modifiers.rules import unit_price
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1.reply_pb2 import Reply
from minecake_economy.autosell import calls
from minecake_economy.selling.calls import sale_multiplier
from minecake_economy.selling.settings import SellSettings

_KEEP = "keep", "garder"


async def autosell(call: PlayerCall, words: Words) -> Reply:
    """Switch what the player names on or off, or toggle it if they say neither."""
    if not words:
        return await _menu(call)
    turn_on = switch(words[-1])
    typed = words if turn_on is None else words[:-1]
    if " ".join(typed).lower() in _KEEP:
        keep = not call.player.keeps if turn_on is None else turn_on
        return call.translator.reply(await calls.choose_keeping(call, keep=keep))
    return call.translator.reply(await calls.choose_rarities(call, _rarities(call, typed, turn_on)))


async def complete_autosell(call: PlayerCall, words: Words) -> list[str]:
    return ["on", "off", *RARITIES, _KEEP[0]]


def _rarities(call: PlayerCall, typed: Words, turn_on: bool | None) -> set[Rarity]:
    if not typed:
        return set(call.config[SellSettings].everyday_rarities if turn_on else ())
    names = {str(key): entry.name for key, entry in call.config[ResourcesSettings].rarities.items()}
    keys = {find_key(word, names) for word in typed}
    if None in keys:
        raise bad_usage(call, "autosell")
    chosen = set(call.player.autosell)
    named = {rarity for rarity in RARITIES if rarity in keys}
    return {True: chosen | named, False: chosen - named, None: chosen ^ named}[turn_on]


async def _menu(call: PlayerCall) -> Reply:
    menu = MenuBuilder(call.translator, Phrase("autosell.menu.title"), call.line("autosell"))
    multiplier = await sale_multiplier(call)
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
    keeps = call.player.keeps
    menu.add(
        COLUMNS - 1,
        vanilla("ender_chest" if keeps else "chest"),
        Phrase("autosell.menu.keep"),
        [Phrase("menu.on" if keeps else "menu.off")],
        left=call.line("autosell", _KEEP[0], "off" if keeps else "on"),
    )
    return menu.reply()
