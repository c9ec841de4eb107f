"""Each season has its own currency, its own shop and its own names for /season."""

from collections.abc import Iterator

from minecake.base.prices import Price
from minecake.base.values import Names, part_of
from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Sink, Sinks, Source, Sources
from minecake.catalogue.currencies import OwnCurrencies
from minecake.config.commands import Aliases
from minecake.config.model import Config
from minecake.runtime.agenda import Dated, Dates
from minecake.runtime.config_review import Prices
from minecake.runtime.player_views import MomentKind
from minecake_economy.gear.looks import SetColours
from minecake_economy.gear.settings import pieces_of
from minecake_economy.seasons.rules import out_of_season, season_periods
from minecake_economy.seasons.settings import SeasonsSettings


def _currencies(config: Config) -> set[str]:
    return {season.currency for season in config[SeasonsSettings].seasons.values()}


def _aliases(config: Config) -> dict[str, str]:
    seasons = config[SeasonsSettings].seasons
    return {name: key for key, season in seasons.items() for name in season.commands}


def _colour(config: Config, key: str) -> str:
    return config[SeasonsSettings].seasons[key].colour


def _sources(config: Config) -> Iterator[Source]:
    for season in config[SeasonsSettings].seasons.values():
        for item in season.shop:
            yield Source(item, takes=season.currency, is_on_sale=True)


def _sinks(config: Config) -> Iterator[Sink]:
    for key, season in config[SeasonsSettings].seasons.items():
        if season.shop or any(pieces_of(config, key)):
            yield Sink(SeasonsSettings.file, ("seasons", key), season.currency)


def _prices(config: Config) -> Iterator[tuple[str, Names, Price]]:
    for key, season in config[SeasonsSettings].seasons.items():
        for item, price in season.shop.items():
            what = part_of(catalogue(config).items[item].name, season.name)
            yield f"{key} {item}", what, Price.of(price, season.currency)
        for design, piece in pieces_of(config, key):
            yield f"piece {design}", piece.name, Price.of(piece.price, season.currency)


def _dates(config: Config, from_ms: int, to_ms: int) -> Iterator[Dated]:
    seasons = config[SeasonsSettings].seasons
    for key, period in season_periods(config, from_ms).items():
        if from_ms < period.end_ms:
            yield Dated("season", seasons[key].name, period.start_ms, period.end_ms)


PROVIDED = [
    Dates("seasons", _dates),
    OwnCurrencies("seasons", _currencies, dormant=out_of_season),
    Aliases("season", SeasonsSettings.file, _aliases),
    SetColours(_colour),
    Sources(_sources),
    Sinks(_sinks),
    Prices(_prices),
    MomentKind("season"),
]
