"""The pickaxe's tooltip: what it carries, its level, what the next rank needs, where to go next."""

import functools
from collections.abc import Iterator

from minecake import amounts
from minecake.config.model import Config
from minecake.game.catalogue import Rank, catalogue
from minecake.game.commands import line_for
from minecake.game.settings import ToolsSettings
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.text.phrases import Phrase
from minecake.text.voice import Voice

Progress = tuple[int, ...]
"""How much is held of each part of a rank's price, up to what it needs. Cookies come first."""

_TENTHS = 10
_NUMERALS = {100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}


def progress(following: Rank | None, holdings: Holdings) -> Progress:
    if following is None:
        return ()
    cookies = _whole_cookies(following)
    if holdings[assets.COOKIES] < following.cookies:
        cookies = holdings[assets.COOKIES] // amounts.MILLI
    return cookies, *(min(holdings[assets.item(id_)], n) for id_, n in following.items.items())


def lore(
    config: Config,
    locale: str,
    rank: Rank,
    level: int,
    percent: int,
    held: Progress,
    *,
    has_pack: bool = True,
) -> list[str]:
    efficiency, hints = _fixed_lines(config, locale, rank.tier.efficiency)
    return [
        *efficiency,
        *_level_lines(config, locale, level, percent, has_pack),
        "",
        *_goal_lines(config, locale, rank.number, held),
        "",
        *hints,
    ]


def roman(number: int) -> str:
    numeral = ""
    for value, letters in _NUMERALS.items():
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral


@functools.lru_cache(maxsize=128)
def _fixed_lines(config: Config, locale: str, efficiency: int) -> tuple[list[str], list[str]]:
    voice = Voice(config, locale)
    first = [voice.say("pickaxe.efficiency", level=roman(efficiency)), ""] if efficiency else []
    return first, [
        voice.say("pickaxe.rank-hint", command=line_for(config, "rank")),
        voice.say("pickaxe.autosell-hint", command=line_for(config, "autosell")),
    ]


@functools.lru_cache(maxsize=4096)
def _level_lines(
    config: Config, locale: str, level: int, percent: int, has_pack: bool
) -> tuple[str, str]:
    voice, tools, tenths = Voice(config, locale), config[ToolsSettings], percent // _TENTHS
    bar = Phrase("pickaxe.glyph-bar", glyph=tools.bar_glyphs[tenths])
    if tools.fallback or not has_pack:
        bar = Phrase("pickaxe.plain-bar", done="█" * tenths, left="█" * (_TENTHS - tenths))
    key = "pickaxe.top-level" if level == tools.levels.max else "pickaxe.progress"
    return voice.say("pickaxe.level", level=level), voice.say(key, bar=bar, percent=percent)


@functools.lru_cache(maxsize=4096)
def _goal_lines(config: Config, locale: str, rank: int, held: Progress) -> list[str]:
    voice, following = Voice(config, locale), catalogue(config).next_rank(rank)
    goals = _goals(voice, following, held) if following else [Phrase("pickaxe.top-rank")]
    return [voice.show(line) for line in (Phrase("pickaxe.goals"), *goals)]


def _goals(voice: Voice, following: Rank, held: Progress) -> Iterator[Phrase]:
    game = catalogue(voice.config)

    def goal(key: str, what: str, has: int, needs: int) -> Phrase:
        count, needed = (amounts.short(number, voice.locale) for number in (has, needs))
        return Phrase(
            "pickaxe.met" if has >= needs else "pickaxe.unmet",
            goal=Phrase(key, what=what, count=needed),
            held=count,
            needed=needed,
        )

    if following.cookies:
        symbol = game.currencies["cookies"].symbol
        yield goal("pickaxe.cookies", symbol, held[0], _whole_cookies(following))
    for (item_id, needs), has in zip(following.items.items(), held[1:], strict=True):
        yield goal("pickaxe.items", game.items[item_id].name.by_locale()[voice.locale], has, needs)


def _whole_cookies(rank: Rank) -> int:
    return -(-rank.cookies // amounts.MILLI)
