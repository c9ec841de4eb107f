"""The /crate command opens crates, and shows them and their odds in menus."""

from decimal import Decimal

from minecake.base.naming import Option
from minecake.base.phrases import Phrase
from minecake.catalogue.goods import describe, id_of
from minecake.catalogue.lookup import find_rank
from minecake.ledger import assets
from minecake.ledger.errors import quantity
from minecake.ledger.rewards import worth
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, any_order, either, optional
from minecake.runtime.reader.slots import Choice, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1.crate_pb2 import OpenCrateRequest
from minecake.v1.reply_pb2 import Reply
from minecake_economy.crates import calls
from minecake_economy.crates.settings import Crate, CratesSettings


async def _menu(call: PlayerCall) -> Reply:
    menu = MenuBuilder(call.translator, Phrase("crate.menu.title"), call.line("crate"))
    for index, (key, one) in enumerate(call.config[CratesSettings].crates.items()):
        await _add_crate(call, menu, index, key, one)
    return menu.reply()


async def _open(call: PlayerCall, key: str, count: int = 1, everything: bool = False) -> Reply:
    if everything:
        count = min(await _keys(call, key), calls.MOST_AT_ONCE) or 1
    return (await calls.open_crate(call, OpenCrateRequest(crate=key, count=count))).reply


async def _odds(call: PlayerCall, key: str) -> Reply:
    one = call.config[CratesSettings].crates[key]
    menu = MenuBuilder(
        call.translator, Phrase("crate.menu.odds-title", name=one.name), call.line("crate", key)
    )
    for index, reward in enumerate(one.rewards):
        item = call.game.items.get(reward.gives or "")
        lore = [describe(call.config, item.good)] if item and item.good else []
        percent = Decimal(f"{one.odds(reward):.4g}")
        lore.append(Phrase("crate.menu.odds", percent=percent))
        what = reward.name or quantity(
            call.game, *worth(call.game, reward.gives or "", reward.amount)
        )
        look = reward.item or (item.look if item else vanilla("sunflower"))
        menu.add(index, look, Phrase("crate.menu.reward", what=what), lore)
    await _add_crate(call, menu, -(-len(one.rewards) // COLUMNS) * COLUMNS + COLUMNS // 2, key, one)
    return menu.reply()


async def _add_crate(call: PlayerCall, menu: MenuBuilder, index: int, key: str, one: Crate) -> None:
    lore = [Phrase("crate.menu.keys", count=await _keys(call, key))]
    odds = call.line("crate", key)
    if call.player.rank < (rank := find_rank(call.game, one.rank)).number:
        menu.add(index, one.item, one, [*lore, Phrase("menu.locked", rank=rank)], right=odds)
    else:
        opening = call.line("crate", key, "open")
        lore = [*lore, Phrase("crate.menu.click")]
        menu.add(index, one.item, one, lore, left=opening, shift=f"{opening} max", right=odds)


async def _keys(call: PlayerCall, key: str) -> int:
    return (await call.ledger.holdings(call.player.holder))[assets.item(id_of("key", key))]


def _crates(call: PlayerCall) -> list[Option[str]]:
    return common.with_item_names(call, common.by_key(call.config[CratesSettings].crates), "key")


_CRATE = Choice("key", _crates)
_OPEN = word("open", "ouvrir", "ouvert")

FORMS = [
    Form(_menu),
    Form(_odds, _CRATE),
    Form(_open, any_order(_CRATE, _OPEN, optional(either(common.COUNT, common.MAX)))),
]
