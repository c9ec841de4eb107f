"""Tell the balance tool how enchants are bought, and what they add to a swing."""

from collections.abc import Iterator

from minecake.base.amounts import MILLI
from minecake.config.model import Config
from minecake.modifiers.rules import DYNAMITE
from minecake.runtime.forecasts import Completion, ExtraBlocks, Forecast, Goal, Upgrades
from minecake_economy.shop.settings import ShopSettings
from minecake_progression.enchants.settings import BOOK, EnchantsSettings


def _most_levels(config: Config, pickaxe_level: int) -> int:
    return config[EnchantsSettings].levels_per_pickaxe_level * pickaxe_level


def _blocks_of_dynamite(config: Config, width: int, height: int) -> int:
    side = config[EnchantsSettings].dynamite_side
    return side**3 - min(side, width) * min(side, height)


def _goals(config: Config, forecast: Forecast) -> Iterator[Goal]:
    settings = config[EnchantsSettings]
    for key, enchant in settings.enchants.items():
        yield Goal(forecast.hours_to_upgrade("enchant", key), enchant.name.fr)
    if offer := config[ShopSettings].offers.get(BOOK):
        same = [one for one in settings.enchants.values() if one.cost.currency == offer.currency]
        price = settings.book.max * offer.price + sum(one.price(0, one.max) for one in same)
        yield Goal(forecast.hours_until(offer.currency, price / MILLI), settings.book.name.fr)


PROVIDED = [
    Upgrades("enchant", "enchants", lambda config: config[EnchantsSettings].enchants, _most_levels),
    ExtraBlocks(DYNAMITE, _blocks_of_dynamite),
    Completion("enchants", _goals),
]
