"""These checks hold between gangs.yml and the other files."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.modifiers.checks import unknown_gain
from minecake_social.gangs.settings import GangsSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    for index, gain in enumerate(config[GangsSettings].gains):
        yield from unknown_gain(config, GangsSettings.file, ("gains", index), gain)
