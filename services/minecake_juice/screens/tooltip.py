"""The pickaxe's tooltip shows its enchants, its level, what the next rank needs, and hints."""

import functools
from collections.abc import Iterator

from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.catalogue.build import catalogue
from minecake.catalogue.model import Rank
from minecake.catalogue.settings import ToolsSettings
from minecake.config.commands import hint
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.modifiers.perks import in_use, parse
from minecake.text.numbers import format_compact
from minecake.text.translator import Translator
from minecake_progression.enchants.settings import EnchantsSettings

Progress = tuple[int, ...]
"""This is how much is held of each part of a rank's price, up to what it needs. Money is first."""
Lines = tuple[str, ...]

_TENTHS = 10


def progress(following: Rank | None, holdings: Holdings) -> Progress:
    if following is None:
        return ()
    counts = []
    for key, needed in following.price.money.items():
        held = holdings[assets.currency(key)]
        counts.append(_rounded_up(needed) if held >= needed else held // amounts.MILLI)
    for key, needed in following.price.items.items():
        counts.append(min(holdings[assets.item(key)], needed))
    return tuple(counts)


def whole_price(following: Rank | None) -> Progress:
    """Return the progress of someone who can pay for a rank."""
    if following is None:
        return ()
    return (*map(_rounded_up, following.price.money.values()), *following.price.items.values())


def blocks_of_lines(
    config: Config,
    locale: str,
    rank: int,
    level: int,
    percent: int,
    held: Progress,
    perks: str,
    has_pack: bool,
) -> tuple[Lines, ...]:
    """Write the tooltip in blocks, each of which many players share."""
    return (
        _enchant_lines(config, locale, rank, perks),
        _level_line(config, locale, level),
        _bar_lines(config, locale, percent, has_pack),
        _goal_lines(config, locale, rank, held),
        _hints(config, locale),
    )


def efficiency(config: Config, rank: Rank, perks: str) -> int:
    books = sum(in_use(config, parse(perks), "book").values())
    return rank.tier.efficiency + min(books, config[EnchantsSettings].book.max)


@functools.lru_cache(maxsize=4096)
def _enchant_lines(config: Config, locale: str, rank: int, perks: str) -> Lines:
    """Write the line of Efficiency, then the enchants in the order of their file."""
    translator = Translator(config, locale)
    total = efficiency(config, catalogue(config).rank(rank), perks)
    lines = [translator.say("pickaxe.efficiency", level=amounts.roman(total))] if total else []
    owned = {kind: in_use(config, parse(perks), kind) for kind in ("enchant", "dormant")}
    for key, enchant in config[EnchantsSettings].enchants.items():
        for kind, levels in owned.items():
            if key in levels:
                level = amounts.roman(min(levels[key], enchant.max))
                lines.append(
                    translator.say(
                        f"pickaxe.{kind}", glyph=enchant.glyph, name=enchant.name, level=level
                    )
                )
    return (*lines, "") if lines else ()


@functools.lru_cache(maxsize=128)
def _hints(config: Config, locale: str) -> Lines:
    translator = Translator(config, locale)
    return (
        "",
        translator.say("pickaxe.rank-hint", command=hint(config, "rank")),
        translator.say("pickaxe.autosell-hint", command=hint(config, "autosell")),
    )


@functools.lru_cache(maxsize=4096)
def _level_line(config: Config, locale: str, level: int) -> Lines:
    return (Translator(config, locale).say("pickaxe.level", level=level),)


@functools.lru_cache(maxsize=1024)
def _bar_lines(config: Config, locale: str, percent: int, has_pack: bool) -> Lines:
    translator = Translator(config, locale)
    tools = config[ToolsSettings]
    tenths = percent // _TENTHS
    bar = Phrase("pickaxe.glyph-bar", glyph=tools.bar_glyphs[tenths])
    if tools.fallback or not has_pack:
        bar = Phrase("pickaxe.plain-bar", done="█" * tenths, left="█" * (_TENTHS - tenths))
    key = "pickaxe.top-level" if percent == 100 else "pickaxe.progress"
    return translator.say(key, bar=bar, percent=percent), ""


@functools.lru_cache(maxsize=4096)
def _goal_lines(config: Config, locale: str, rank: int, held: Progress) -> Lines:
    translator = Translator(config, locale)
    following = catalogue(config).next_rank(rank)
    goals = _goals(translator, following, held) if following else [Phrase("pickaxe.top-rank")]
    return tuple(map(translator.show, (Phrase("pickaxe.goals"), *goals)))


def _goals(translator: Translator, following: Rank, held: Progress) -> Iterator[Phrase]:
    game = catalogue(translator.config)

    def goal(key: str, what: str, has: int, needs: int) -> Phrase:
        count, needed = (format_compact(number, translator.locale) for number in (has, needs))
        return Phrase(
            "pickaxe.met" if has >= needs else "pickaxe.unmet",
            goal=Phrase(key, what=what, count=needed),
            held=count,
            needed=needed,
        )

    counts = iter(held)
    for key, needs in following.price.money.items():
        yield goal("pickaxe.cookies", game.currencies[key].symbol, next(counts), _rounded_up(needs))
    for key, needs in following.price.items.items():
        name = game.items[key].name.by_locale()[translator.locale]
        yield goal("pickaxe.items", name, next(counts), needs)


def _rounded_up(thousandths: int) -> int:
    return -(-thousandths // amounts.MILLI)
