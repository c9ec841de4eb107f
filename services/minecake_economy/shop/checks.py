"""These checks hold between shop.yml and the other files."""

from collections.abc import Iterator

from minecake.catalogue.build import catalogue
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake_economy.shop.settings import ShopSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    for item in config[ShopSettings].offers:
        yield from unknown(
            ShopSettings.file, ("offers", item), item, "item", catalogue(config).items
        )
