"""The shop is a source of items, and a sink of currencies."""

from collections.abc import Iterator
from fractions import Fraction

from minecake.base.prices import Price
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Sink, Sinks, Source, Sources
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.runtime.config_review import Prices
from minecake.runtime.dealings import UnitPrices, UsualPrices
from minecake.runtime.operator_views import Undoable
from minecake.runtime.player_views import MomentKind
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.shop.settings import ShopSettings


def _sources(config: Config) -> Iterator[Source]:
    for item, offer in config[ShopSettings].offers.items():
        yield Source(item, takes=offer.currency, is_on_sale=True)


def _sinks(config: Config) -> Iterator[Sink]:
    for item, offer in config[ShopSettings].offers.items():
        yield Sink(ShopSettings.file, ("offers", item), offer.currency)


def _prices(config: Config) -> Iterator[tuple[str, Names, Price]]:
    for item, offer in config[ShopSettings].offers.items():
        yield item, catalogue(config).items[item].name, Price.of(offer.price, offer.currency)


async def _usual_prices(work: UnitOfWork, apart_from: int) -> UnitPrices:
    return {
        (assets.item(id_), assets.currency(offer.currency)): Fraction(offer.price)
        for id_, offer in work.config[ShopSettings].offers.items()
    }


PROVIDED = [
    UsualPrices(_usual_prices),
    Sources(_sources),
    Sinks(_sinks),
    Prices(_prices),
    MomentKind("purchase"),
    Undoable("shop"),
]
