"""Tell the balance tool what a skin gives at best, and how long it takes to own them all."""

from collections.abc import Iterator

from minecake.catalogue.goods import id_of
from minecake.config.model import Config
from minecake.modifiers.perks import Perk
from minecake.runtime.forecasts import BestPerks, Completion, Forecast, Goal
from minecake_progression.skins.settings import SkinsSettings


def _best(config: Config) -> list[list[Perk]]:
    return [[Perk("skin", key, 1)] for key in config[SkinsSettings].skins]


def _goals(config: Config, forecast: Forecast) -> Iterator[Goal]:
    skins = config[SkinsSettings].skins
    scrolls = [id_of("scroll", key) for key, skin in skins.items() if not skin.milestone]
    yield Goal(forecast.hours_to_win(scrolls), "scrolls")
    for skin in skins.values():
        for counter, needed in skin.milestone.items():
            yield Goal(forecast.hours_until(counter, needed), skin.name.fr)


PROVIDED = [BestPerks(_best), Completion("skins", _goals)]
