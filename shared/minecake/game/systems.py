"""systems.yml: which systems are on."""

from typing import Literal

from minecake.config.model import Config
from minecake.config.values import Settings, Switch
from minecake.game.seasons import SeasonsSettings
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
    "gear",
    "gangs",
    "mines",
    "koth",
    "airdrops",
    "seasons",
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
    "gear": "gear",
    "gang": "gangs",
    "mine": "mines",
    "koth": "koth",
    "airdrop": "airdrops",
    "season": "seasons",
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
    gear: Switch = True
    gangs: Switch = True
    mines: Switch = True
    koth: Switch = True
    airdrops: Switch = True
    seasons: Switch = True


def is_on(config: Config, system: System) -> bool:
    switches = config[SystemsSettings]
    return bool(getattr(switches, system)) and (system != "koth" or switches.gangs)


def currencies_in_use(config: Config) -> dict[str, Currency]:
    """Those that are mined, shown and paid. What is held of another can still be spent."""
    return config.derive(_in_use)


def _in_use(config: Config) -> dict[str, Currency]:
    seasonal = {season.currency for season in config[SeasonsSettings].seasons.values()}
    return {
        key: currency
        for key, currency in config[CurrenciesSettings].currencies.items()
        if key == "cookies" or is_on(config, "seasons" if key in seasonal else "currencies")
    }
