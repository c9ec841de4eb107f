"""The /boost command uses a vial, or opens the menu of vials."""

from minecake.base.phrases import Phrase, duration
from minecake.catalogue.goods import describe, id_of
from minecake.catalogue.lookup import find_key, keyword, take_item
from minecake.config.systems import is_on
from minecake.ledger import assets
from minecake.modifiers.rules import SERVER, player_scope, stat_of
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1.boost_pb2 import UseVialRequest
from minecake.v1.reply_pb2 import Reply
from minecake_economy.boosts import calls
from minecake_economy.boosts.rules import rank_for
from minecake_economy.boosts.settings import BoostsSettings
from minecake_social.gangs.rules import gang_scope
from minecake_social.gangs.settings import GangsSettings

_IN_ENGLISH = {"serveur": "server"}

_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5"}


async def boost(call: PlayerCall, words: Words) -> Reply:
    """Use the vial that is named as an item, or as a type and a tier such as `tokens 2`."""
    if not words:
        return await _menu(call)
    types = {key: one.name for key, one in call.config[BoostsSettings].types.items()}
    if kind := find_key(words[0], types):
        if len(words) == 1:
            raise bad_usage(call, "boost")
        words = [id_of("vial", kind) + _NUMERALS.get(words[1].lower(), words[1]), *words[2:]]
    item, rest = take_item(call.game, words, call.player.world)
    if (whose := keyword(rest, _IN_ENGLISH)) not in ("", "server", "gang"):
        raise bad_usage(call, "boost")
    request = UseVialRequest(item=item.id, server=whose == "server", gang=whose == "gang")
    return (await calls.use_vial(call, request)).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    held = (await call.ledger.holdings(call.player.holder)).of_kind("item")
    return (
        [id_ for id_ in held if id_.startswith("vial:")] if len(words) == 1 else ["server", "gang"]
    )


async def _menu(call: PlayerCall) -> Reply:
    """Build a menu with a column for each type and a row for each tier."""
    holder = call.player.holder
    settings = call.config[BoostsSettings]
    holdings = await call.ledger.holdings(holder)
    gang = call.player.team if is_on(call.config, "gangs") else 0
    running = {
        "boost.menu.own": await calls.running(call, player_scope(holder)),
        "boost.menu.gang": await calls.running(call, gang_scope(gang)),
        "boost.menu.server": await calls.running(call, SERVER),
    }
    menu = MenuBuilder(call.translator, Phrase("boost.menu.title"), call.line("boost"))
    for item in call.game.goods("vial"):
        vial = item.good
        count = holdings[assets.item(item.id)]
        assert vial
        index = (vial.level - 1) * COLUMNS + list(settings.types).index(vial.of)
        lore = [describe(call.config, vial), Phrase("craft.menu.held", count=count)]
        for key, boosts in running.items():
            if one := boosts.get(stat_of(vial.of)):
                left = duration((one.end_ms or 0) - call.now_ms)
                lore.append(Phrase(key, multiplier=one.value, time=left))
        if call.player.rank < (rank := rank_for(call.config, vial)).number:
            lore.append(Phrase("menu.locked", rank=rank))
        elif count:
            lore.append(Phrase("boost.menu.click", count=settings.server_vials))
            for_player = call.line("boost", item.id)
            for_server = call.line("boost", item.id, "server")
            for_gang = call.line("boost", item.id, "gang") if gang else ""
            if for_gang:
                vials = call.config[GangsSettings].boost_vials
                lore.append(Phrase("boost.menu.click-gang", count=vials))
            menu.add(
                index, item.look, item, lore, left=for_player, shift=for_server, right=for_gang
            )
            continue
        menu.add(index, vanilla("glass_bottle"), Phrase("menu.greyed", name=item.name), lore)
    return menu.reply()
