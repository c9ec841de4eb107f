"""Features say where value comes from and where it goes, so that none is out of reach or useless.

Everything is checked as if every system were on.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from minecake.base.explanations import Explainer
from minecake.catalogue.build import catalogue
from minecake.catalogue.goods import kind_of
from minecake.catalogue.settings import CurrenciesSettings
from minecake.catalogue.treasures import TreasureKind
from minecake.config.model import Config, unknown
from minecake.config.problems import KeyPath, Problem

explain = Explainer(__file__)


class Source(NamedTuple):
    gives: str
    """This is a currency or an item's id."""
    takes: str = "cookies"
    """A player must have this first. Everyone can come by Cookies."""
    is_on_sale: bool = False
    """A shop sells it, so that no luck is needed."""
    is_a_gift: bool = False
    """It is an order's or a prize's, so the balance tool waits for it only if mining gives it."""


class Sink(NamedTuple):
    """The setting at this path has a `currency` key, in which something is paid."""

    file: str
    path: KeyPath
    currency: str


@dataclass(frozen=True)
class Sources:
    listed: Callable[[Config], Iterable[Source]]


@dataclass(frozen=True)
class Sinks:
    listed: Callable[[Config], Iterable[Sink]]


def prices_are_in_known_currencies(config: Config) -> Iterator[Problem]:
    known = catalogue(config).currencies
    for file, path, currency in _sinks(config):
        yield from unknown(file, (*path, "currency"), currency, "currency", known)


def everything_can_be_obtained(config: Config) -> Iterator[Problem]:
    game = catalogue(config)
    within_reach = _within_reach(config)
    for key in game.currencies.keys() - within_reach:
        yield Problem(
            CurrenciesSettings.file, ("currencies", key), explain("currency-out-of-reach")
        )
    for item in game.items.values():
        if item.good and item.id not in within_reach:
            why = explain("item-out-of-reach", item=item.id)
            yield Problem(kind_of(config, item.good).file, (), why)


def every_currency_can_be_spent(config: Config) -> Iterator[Problem]:
    taken = {"cookies", *(sink.currency for sink in _sinks(config))}
    for key in catalogue(config).currencies.keys() - taken:
        yield Problem(CurrenciesSettings.file, ("currencies", key), explain("currency-useless"))


def _sinks(config: Config) -> list[Sink]:
    return [sink for sinks in config.registry.all(Sinks) for sink in sinks.listed(config)]


def _within_reach(config: Config) -> set[str]:
    """Start from what is mined, then add all that it buys, opens or merges into."""
    currencies = catalogue(config).currencies
    reached = {"cookies", *(key for key, currency in currencies.items() if currency.mined)}
    for kind in config.registry.all(TreasureKind):
        reached |= {item_id for item_id, percent in kind.percents(config).items() if percent}
    sources = [source for own in config.registry.all(Sources) for source in own.listed(config)]
    while new := {source.gives for source in sources if source.takes in reached} - reached:
        reached |= new
    return reached
