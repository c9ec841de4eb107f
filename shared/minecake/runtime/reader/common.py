"""Many commands share these slots."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from minecake.base import amounts
from minecake.base.naming import Option, fold
from minecake.base.refusal import Reason
from minecake.catalogue.currencies import currencies_in_use
from minecake.catalogue.lookup import Named, item_options
from minecake.catalogue.model import Item
from minecake.players.reading import Player
from minecake.runtime.reader.slots import (
    Choice,
    Keywords,
    Parsed,
    Text,
    filler,
    keyword,
    word,
)
from minecake.runtime.unit_of_work import PlayerCall

_ONE = {"a", "an", "one", "un", "une"}
_TIMES = re.compile(r"^[x×*] ?(?=\d)|(?<=\d) ?[x×*]$", re.IGNORECASE)
_MOST_NAMES = 200


def by_key(entries: Mapping[str, Named]) -> list[Option[str]]:
    """Return an option for each entry of a file of settings, whose value is its key."""
    return [Option(key, entry.name, key) for key, entry in entries.items()]


def items(
    call: PlayerCall, offered: Collection[str], is_wanted: Callable[[Item], object]
) -> list[Option[Item]]:
    """Return an option for every item. Of those that the command wants, these ids are offered.

    A bare kind or rarity means that of the world the player is in, or else of the first world.
    """
    active = [world.key for world in call.game.active_worlds]
    here = call.player.world if call.player.world in call.game.worlds else active[0]
    options = []
    for one in call.config.derive(item_options):
        item = one.value
        is_offered = item.id in offered and bool(is_wanted(item))
        is_apt = is_offered or (item.world in (None, *active) and is_wanted(item))
        is_near = item.world == here
        options.append(
            one._replace(is_offered=is_offered, needs_whole_name=not is_apt, is_near=is_near)
        )
    return options


async def held_items(call: PlayerCall, is_wanted: Callable[[Item], object]) -> list[Option[Item]]:
    held = (await call.ledger.holdings(call.player.holder)).of_kind("item")
    return items(call, held, is_wanted)


def held_item(is_wanted: Callable[[Item], object] = lambda item: True) -> Choice:
    """Build the slot of an item, which offers those of the player's that the command wants."""
    return Choice("item", lambda call: held_items(call, is_wanted))


def with_item_names(
    call: PlayerCall, options: Sequence[Option[str]], kind: str
) -> list[Option[str]]:
    """Let each option also answer to the names of the goods that stand for it."""
    names: dict[str, list[str]] = {}
    for item in call.game.goods(kind):
        if item.good:
            names.setdefault(item.good.of, []).extend([item.name.fr, item.name.en])
    return [one._replace(aliases=(*one.aliases, *names.get(one.key, ()))) for one in options]


def currencies(call: PlayerCall, *, to_pay: bool = False) -> list[Option[str]]:
    in_use = currencies_in_use(call.config)
    return [
        Option(key, one.name, key, (one.symbol,), key in in_use and (one.payable or not to_pay))
        for key, one in call.game.currencies.items()
    ]


def _worlds(call: PlayerCall) -> list[Option[str]]:
    return [Option(w.key, w.name, w.key, (str(w.position),)) for w in call.game.active_worlds]


def number(name: str, parse: Callable[[str], Any] = amounts.parse_count) -> Parsed:
    return Parsed(name, lambda call, text: parse(text), is_number=True)


def _count(text: str) -> int:
    return 1 if fold(text) in _ONE else amounts.parse_count(_TIMES.sub("", text))


async def _player(call: PlayerCall, text: str) -> Player:
    return await call.players.find(text)


async def _online_names(call: PlayerCall, start: str) -> list[str]:
    return await call.players.online_names(start, _MOST_NAMES)


COUNT = replace(number("count", _count), unmistakable="x{}".format)
ONE = filler("a", "an", "un", "une")
"""This is the article before a thing, in a command that takes no count."""
PAGE = number("page")
NUMBER = number("number", lambda text: amounts.parse_count(text.removeprefix("#")))
"""This is the number of something that was listed, such as `12` or `#12`."""
AMOUNT = number("amount", amounts.parse_money)
"""The handler gets thousandths."""
ALL = word("all", "tout", "tous", "toute", "toutes", "everything", flag="everything")
MAX = word("max", "max", "all", "tout", "tous", "toute", "toutes", "maximum", flag="everything")
SWITCH = Keywords(
    "on",
    [
        keyword("on", "oui", "yes", "activer", value=True),
        keyword("off", "non", "no", "désactiver", value=False),
    ],
)
FREEZE = Keywords(
    "frozen", [keyword("freeze", "geler"), keyword("thaw", "dégeler", "unfreeze", value=False)]
)
NONE = word("off", "aucun", "non", "none")
IGNORED = Text("")
CURRENCY = Choice("currency", currencies, reason=Reason.REASON_UNKNOWN_CURRENCY)
PAYABLE_CURRENCY = replace(CURRENCY, options=lambda call: currencies(call, to_pay=True))
WORLD = Choice("world", _worlds, reason=Reason.REASON_UNKNOWN_WORLD)
PLAYER = Parsed("player", _player, _online_names, may_hold_quotes=True)
PLAYER_UNLIKE_A_NUMBER = replace(PLAYER, needs_quotes_as_a_number=True)
"""Where an amount could stand instead, a player whose name is a number needs quotes."""
