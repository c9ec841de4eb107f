"""systems.yml: which systems are on."""

from typing import Literal

from minecake.config.model import Config
from minecake.config.values import Settings, Switch
from minecake.game.settings import CurrenciesSettings, Currency

System = Literal[
    "currencies",
    "boosts",
    "enchants",
    "fragments",
    "pets",
    "skins",
    "crates",
    "shop",
    "auction",
    "hud",
]

SYSTEM_OF_COMMAND: dict[str, System] = {
    "boost": "boosts",
    "enchant": "enchants",
    "fragment": "fragments",
    "pet": "pets",
    "skin": "skins",
    "crate": "crates",
    "shop": "shop",
    "auction": "auction",
}


class SystemsSettings(Settings):
    file = "systems.yml"

    currencies: Switch = True
    boosts: Switch = True
    enchants: Switch = True
    fragments: Switch = True
    pets: Switch = True
    skins: Switch = True
    crates: Switch = True
    shop: Switch = True
    auction: Switch = True
    hud: Switch = True


def is_on(config: Config, system: System) -> bool:
    return bool(getattr(config[SystemsSettings], system))


def currencies_in_use(config: Config) -> dict[str, Currency]:
    """Those that are mined, shown and paid. What is held of another can still be spent."""
    known = config[CurrenciesSettings].currencies
    return known if is_on(config, "currencies") else {"cookies": known["cookies"]}
