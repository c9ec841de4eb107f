"""These checks hold between airdrops.yml and the other files."""

from collections.abc import Iterator

from minecake.catalogue.checks import inactive_world, unknown_reward
from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake_social.airdrops.settings import AirdropsSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    settings = config[AirdropsSettings]
    for index, reward in enumerate(settings.rewards):
        yield from unknown_reward(config, settings.file, ("rewards", index, "gives"), reward.gives)
    yield from inactive_world(config, settings.file, ("world",), settings.world)
