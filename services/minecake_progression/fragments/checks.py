"""These checks hold between fragments.yml and the other files."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.modifiers.checks import unknown_gain
from minecake_progression.fragments.settings import FragmentsSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    for key in config[FragmentsSettings].kinds:
        yield from unknown_gain(config, FragmentsSettings.file, ("kinds", key), key)
