"""These checks hold between pets.yml and the other files."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.modifiers.checks import unknown_gain
from minecake_progression.pets.settings import PetsSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    for key, pet in config[PetsSettings].pets.items():
        yield from unknown_gain(config, PetsSettings.file, ("pets", key, "gain"), pet.gain)
