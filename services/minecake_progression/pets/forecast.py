"""Tell the balance tool what a pet gives at best, and how long it takes to raise them all."""

from collections.abc import Iterator

from minecake.catalogue.goods import id_of
from minecake.config.model import Config
from minecake.modifiers.perks import Perk
from minecake.runtime.forecasts import BLOCKS, BestPerks, Completion, Forecast, Goal
from minecake_progression.pets.settings import PetsSettings


def _best(config: Config) -> list[list[Perk]]:
    settings = config[PetsSettings]
    return [[Perk("pet", key, settings.max_level)] for key in settings.pets]


def _goals(config: Config, forecast: Forecast) -> Iterator[Goal]:
    settings = config[PetsSettings]
    yield Goal(forecast.hours_to_win(id_of("pet", key) for key in settings.pets), "keys")
    blocks = len(settings.pets) * settings.blocks_for(settings.max_level)
    yield Goal(forecast.hours_until(BLOCKS, blocks), "their levels")


PROVIDED = [BestPerks(_best), Completion("pets", _goals)]
