"""The /autosell command changes a player's choices, or opens their menu."""

from minecake.base.naming import Option
from minecake.base.phrases import Cash, Phrase
from minecake.base.refusal import Reason
from minecake.catalogue.kinds import RARITIES, Rarity
from minecake.catalogue.settings import ResourcesSettings
from minecake.modifiers.rules import unit_price
from minecake.runtime.player_views import sale_warnings
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, any_order, either, in_order, optional
from minecake.runtime.reader.slots import Choice, filler, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1.reply_pb2 import Reply
from minecake_economy.autosell import calls
from minecake_economy.selling.calls import sale_multiplier
from minecake_economy.selling.settings import SellSettings


async def _keep(call: PlayerCall, on: bool | None = None) -> Reply:
    keep = not call.player.keeps if on is None else on
    return call.translator.reply(await calls.choose_keeping(call, keep=keep))


async def _switch_all(call: PlayerCall, on: bool = True, everything: bool = False) -> Reply:
    """`on` alone chooses the everyday rarities, and `all` the precious ones too."""
    chosen = RARITIES if everything else call.config[SellSettings].everyday_rarities
    return await _choose(call, set(chosen if on else ()))


async def _switch(call: PlayerCall, on: bool | None = None, **rarities: Rarity) -> Reply:
    """Switch the named rarities on or off, or toggle them if the player says neither."""
    chosen = set(call.player.autosell)
    named = set(rarities.values())
    wanted = {True: chosen | named, False: chosen - named, None: chosen ^ named}[on]
    return await _choose(call, wanted)


async def _choose(call: PlayerCall, rarities: set[Rarity]) -> Reply:
    lines = [await calls.choose_rarities(call, rarities)]
    for warnings in sale_warnings(call.config):
        lines += await warnings.by_autosell(call, rarities.difference(call.player.autosell))
    return call.translator.reply(*lines)


def _rarities(call: PlayerCall) -> list[Option[str]]:
    return common.by_key(
        {str(key): one for key, one in call.config[ResourcesSettings].rarities.items()}
    )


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
        left=call.line("autosell", "keep", "off" if keeps else "on"),
    )
    return menu.reply()


_EACH = [
    Choice(f"rarity_{place}", _rarities, reason=Reason.REASON_BAD_USAGE)
    for place in range(len(RARITIES))
]
_AND = optional(filler("and", "et"))
_SOME_RARITIES = either(
    _EACH[0], *(in_order(*_EACH[:last], _AND, _EACH[last]) for last in range(1, len(_EACH)))
)

FORMS = [
    Form(_menu),
    Form(_switch_all, either(common.SWITCH, any_order(common.ALL, optional(common.SWITCH)))),
    Form(_switch, any_order(_SOME_RARITIES, optional(common.SWITCH))),
    Form(_keep, word("keep", "garder"), optional(common.SWITCH)),
]
