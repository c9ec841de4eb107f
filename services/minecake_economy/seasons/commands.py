"""The /season command runs a season's shop and menus. Each season's own commands lead to it."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase, Value
from minecake.base.values import Look
from minecake.catalogue.goods import describe
from minecake.catalogue.lookup import keyword, take_entry
from minecake.ledger import assets
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.money import price_line
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import COLUMNS, MenuBuilder
from minecake.v1.reply_pb2 import Reply
from minecake.v1.season_pb2 import BuyInSeasonRequest
from minecake_economy.gear.settings import pieces_of
from minecake_economy.seasons import calls
from minecake_economy.seasons.rules import season_periods
from minecake_economy.seasons.settings import Season, SeasonsSettings
from minecake_economy.top.calls import top
from minecake_economy.wallet.commands import pay

_IN_ENGLISH = {
    "acheter": "buy",
    "boutique": "shop",
    "classement": "top",
    "payer": "pay",
    "solde": "balance",
}


async def season(call: PlayerCall, words: Words) -> Reply:
    seasons = call.config[SeasonsSettings].seasons
    if not words:
        menu = MenuBuilder(call.translator, Phrase("season.menu.title"), call.line("season"))
        for index, (key, one) in enumerate(seasons.items()):
            menu.add(index, one.item, one, await _about(call, key), left=call.line("season", key))
        return menu.reply()
    key, rest = take_entry(seasons, words)
    match keyword(rest[:1], _IN_ENGLISH), rest[1:]:
        case "" | "shop", []:
            return await _shop(call, key, seasons[key])
        case "balance", []:
            return call.translator.reply(*await _about(call, key))
        case "top", page:
            return await top(call, [seasons[key].currency, *page])
        case "pay", [_, _, *_] as payment:
            return await pay(call, [*payment, seasons[key].currency])
        case "buy", [_, *_] as order:
            return await _buy(call, key, order)
    raise bad_usage(call, "season")


async def complete(call: PlayerCall, words: Words) -> list[str]:
    seasons = call.config[SeasonsSettings].seasons
    if len(words) == 3 and words[0] in seasons and keyword(words[1:2], _IN_ENGLISH) == "buy":
        return list(calls.prices(call, words[0]))
    return {1: list(seasons), 2: ["balance", "buy", "pay", "top"]}.get(len(words), [])


async def _buy(call: PlayerCall, key: str, words: Words) -> Reply:
    pieces = dict(pieces_of(call.config, key))
    sold = {id_: pieces.get(id_) or call.game.items[id_] for id_ in calls.prices(call, key)}
    first = f"{key}:{words[0].lower()}"  # a piece needs no season before it
    item, rest = (first, words[1:]) if first in sold else take_entry(sold, words)
    count = amounts.parse_count(" ".join(rest) or "1")
    return (await calls.buy(call, BuyInSeasonRequest(season=key, item=item, count=count))).reply


async def _about(call: PlayerCall, key: str) -> list[Phrase]:
    one = call.config[SeasonsSettings].seasons[key]
    period = season_periods(call.config, call.now_ms)[key]
    held = (await call.ledger.holdings(call.player.holder))[assets.currency(one.currency)]
    if call.now_ms < period.start_ms:
        state = Phrase("season.coming", day=calls.day(call, period.start_ms))
    elif call.now_ms < period.end_ms:
        state = Phrase("season.running", day=calls.day(call, period.end_ms - 1))
    else:
        state = Phrase("season.closing", day=calls.day(call, period.shop_end_ms - 1))
    name = call.game.currencies[one.currency].name
    return [state, Phrase("wallet.balance", name=name, amount=Cash(held, one.currency))]


async def _shop(call: PlayerCall, key: str, one: Season) -> Reply:
    holdings = await call.ledger.holdings(call.player.holder)
    pieces = dict(pieces_of(call.config, key))
    menu = MenuBuilder(
        call.translator, Phrase("gear.menu.one", name=one.name), call.line("season", key)
    )
    menu.add(COLUMNS // 2, one.item, one, await _about(call, key), left=call.line("season"))
    for index, (id_, price) in enumerate(calls.prices(call, key).items(), start=COLUMNS):
        shown: tuple[Look, Value]
        if piece := pieces.get(id_):
            shown = piece.item, Phrase("season.menu.piece", colour=one.colour, name=piece.name)
            enchants = piece.enchants.values()
            awakenings = piece.awakenings.values()
            lore = [
                Phrase("season.menu.enchants", names=[each.name for each in enchants]),
                Phrase("season.menu.awakenings", names=[each.name for each in awakenings]),
            ]
        else:
            item = call.game.items[id_]
            shown = (item.look, item)
            lore = [describe(call.config, item.good)] if item.good else []
        lore += [price_line(Cash(price, one.currency), holdings), Phrase("shop.menu.click")]
        menu.add(index, shown[0], shown[1], lore, left=call.line("season", key, "buy", id_))
    return menu.reply()
