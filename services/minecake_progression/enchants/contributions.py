"""Enchants are perks, and add the Efficiency book to the catalogue."""

from collections.abc import Iterator, Mapping

from minecake.base.phrases import Phrase
from minecake.base.prices import Cost
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Sink, Sinks, Source, Sources
from minecake.catalogue.goods import Good, GoodKind
from minecake.config.model import Config
from minecake.modifiers.perks import Bonus, PerkKind
from minecake.modifiers.rules import DOUBLE
from minecake.runtime.config_review import Existing, Gates, Possession, Prices
from minecake.runtime.operator_views import Collectible
from minecake_progression.enchants.settings import BOOK, EnchantsSettings

_ENCHANTS = "SELECT holder, key, level FROM enchants"
_BOOKS = "SELECT holder, 'efficiency' AS key, count AS level FROM efficiency_books"


def _books(config: Config) -> list[Good]:
    book = config[EnchantsSettings].book
    return [Good("book", "efficiency", book.name, book.colour, book.item, use=("enchant", "book"))]


def _describe(config: Config, book: Good) -> Phrase:
    return Phrase("enchant.book-lore", does=Phrase("good.book"))


def _bonuses(config: Config, levels: Mapping[str, int]) -> Iterator[Bonus]:
    enchants = config[EnchantsSettings].enchants
    for key, level in levels.items():
        if (enchant := enchants.get(key)) and enchant.gain and enchant.percent:
            yield Bonus(f"enchant:{key}", enchant.gain, enchant.percent * min(level, enchant.max))


def name_of(config: Config, key: str) -> Names:
    enchant = config[EnchantsSettings].enchants.get(key)
    return enchant.name if enchant else Names.as_typed(key)


def _sources(config: Config) -> list[Source]:
    """Count the book as obtainable if none can be applied, since nobody then needs one."""
    return [] if config[EnchantsSettings].book.max else [Source(BOOK)]


def _sinks(config: Config) -> Iterator[Sink]:
    for key, enchant in config[EnchantsSettings].enchants.items():
        yield Sink(EnchantsSettings.file, ("enchants", key, "cost"), enchant.cost.currency)


def _prices(config: Config) -> Iterator[tuple[str, Names, Cost]]:
    for key, enchant in config[EnchantsSettings].enchants.items():
        yield f"enchant {key}", enchant.name, enchant.cost


def _gates(config: Config) -> Iterator[tuple[str, Names, str]]:
    """An enchant that raises the chance of a double drop waits for a rank that has one."""
    if rank := next((one for one in catalogue(config).ranks if one.tier.double), None):
        for key, enchant in config[EnchantsSettings].enchants.items():
            if enchant.gain == DOUBLE:
                yield f"enchant {key}", enchant.name, rank.key


def _existing_books(config: Config) -> Existing:
    book = config[EnchantsSettings].book
    return [("efficiency", book.name, book.max)]


def _existing(config: Config) -> Existing:
    return [(key, one.name, one.max) for key, one in config[EnchantsSettings].enchants.items()]


PROVIDED = [
    GoodKind("book", EnchantsSettings.file, _books, _describe, place=50),
    PerkKind("enchant", "enchants", f"{_ENCHANTS} WHERE is_on", _bonuses, name_of),
    PerkKind("dormant", "enchants", f"{_ENCHANTS} WHERE NOT is_on"),
    PerkKind("book", "enchants", _BOOKS),
    Sources(_sources),
    Sinks(_sinks),
    Prices(_prices),
    Gates(_gates, "enchants"),
    Possession(_existing_books, _BOOKS),
    Possession(_existing, _ENCHANTS),
    Collectible("enchant", _ENCHANTS),
]
