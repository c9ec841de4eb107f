"""These functions say which currencies are in play."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from minecake.catalogue.settings import CurrenciesSettings, Currency
from minecake.config.model import Config
from minecake.config.systems import System, is_on

CURRENCIES = System("currencies", has_own_file=False)
"""This switch covers every currency but Cookies and those that belong to a feature."""


@dataclass(frozen=True)
class OwnCurrencies:
    """A feature's own currencies follow its switch, and may be mined for part of the year only."""

    system: str
    keys: Callable[[Config], Collection[str]]
    dormant: Callable[[Config, int], Collection[str]]
    """This returns those that mining does not find at an instant."""


def currencies_in_use(config: Config) -> dict[str, Currency]:
    """Return those that are mined, shown and paid. What is held of another can still be spent."""
    return config.derive(_in_use)


def systems_of_currencies(config: Config) -> dict[str, str]:
    """Return the switch of each currency that belongs to a feature."""
    return {
        key: own.system for own in config.registry.all(OwnCurrencies) for key in own.keys(config)
    }


def dormant_currencies(config: Config, at_ms: int) -> set[str]:
    return {key for own in config.registry.all(OwnCurrencies) for key in own.dormant(config, at_ms)}


def currencies_shown(config: Config, held: Collection[str], at_ms: int) -> dict[str, Currency]:
    """Leave out each dormant currency, unless it is among those that the player holds."""
    hidden = dormant_currencies(config, at_ms).difference(held)
    return {key: one for key, one in currencies_in_use(config).items() if key not in hidden}


def _in_use(config: Config) -> dict[str, Currency]:
    systems = systems_of_currencies(config)
    return {
        key: currency
        for key, currency in config[CurrenciesSettings].currencies.items()
        if key == "cookies" or is_on(config, systems.get(key, CURRENCIES.key))
    }
