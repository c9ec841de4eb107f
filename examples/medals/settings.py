"""These are the settings of medals.yml, and the check that they fit the other files."""

from collections.abc import Iterator

from minecake.base.values import Coloured, Key, Label, Percent, Settings
from minecake.catalogue.build import catalogue
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem


class Medal(Coloured):
    craft: Label
    percent: Percent


class MedalsSettings(Settings):
    file = "medals.yml"
    stand_in = "{medals: {}}"

    medals: dict[Key, Medal]


def crafts_exist(config: Config) -> Iterator[Problem]:
    crafts = [item.id for item in catalogue(config).items.values() if item.recipe]
    for key, medal in config[MedalsSettings].medals.items():
        path = "medals", key, "craft"
        yield from unknown(MedalsSettings.file, path, medal.craft, "craft", crafts)
