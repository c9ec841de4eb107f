"""The /skin command puts a skin on or takes it off, or opens the menu of skins."""

from minecake.base.phrases import Phrase
from minecake.catalogue.goods import id_of
from minecake.catalogue.lookup import switch, take_entry
from minecake.ledger import assets
from minecake.modifiers.wording import bonus
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import MenuBuilder, vanilla
from minecake.v1.reply_pb2 import Reply
from minecake.v1.skin_pb2 import WearSkinRequest
from minecake_progression.skins import calls
from minecake_progression.skins.settings import SkinsSettings


async def skin(call: PlayerCall, words: Words) -> Reply:
    if not words:
        return await _menu(call)
    is_off = switch(" ".join(words)) is False
    key, rest = ("", ()) if is_off else take_entry(call.config[SkinsSettings].skins, words)
    if rest:
        raise bad_usage(call, "skin")
    return (await calls.wear(call, WearSkinRequest(skin=key))).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    return [*call.config[SkinsSettings].skins, "off"] if len(words) == 1 else []


async def _menu(call: PlayerCall) -> Reply:
    owned = await calls.skins_of(call)
    holdings = await call.ledger.holdings(call.player.holder)
    menu = MenuBuilder(call.translator, Phrase("skin.menu.title"), call.line("skin"))
    for index, (key, one) in enumerate(call.config[SkinsSettings].skins.items()):
        lore = (
            [Phrase("skin.menu.bonus", bonus=bonus(call.config, one.gain, one.percent))]
            if one.gain
            else []
        )
        if key in owned:
            lore.append(Phrase("menu.on" if owned[key] else "menu.off"))
            menu.add(
                index, one.item, one, lore, left=call.line("skin", "off" if owned[key] else key)
            )
        elif not one.milestone and holdings[assets.item(id_of("scroll", key))]:
            lore.append(Phrase("skin.menu.claim"))
            menu.add(index, one.item, one, lore, left=call.line("skin", key))
        else:
            lore.append(Phrase("skin.menu.locked", way=calls.how_to_unlock(one, holdings)))
            name = Phrase("menu.greyed", name=one.name)
            menu.add(index, vanilla("gray_stained_glass_pane"), name, lore)
    return menu.reply()
