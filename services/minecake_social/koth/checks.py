"""These checks hold between koth.yml and the other files."""

from collections.abc import Iterator

from minecake.catalogue.build import catalogue
from minecake.catalogue.checks import inactive_world, unknown_reward
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake_social.koth.settings import KothSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    settings = config[KothSettings]
    currencies = catalogue(config).currencies
    for key in settings.bank_rewards:
        yield from unknown(settings.file, ("bank-rewards", key), key, "currency", currencies)
    for key in settings.player_rewards:
        yield from unknown_reward(config, settings.file, ("player-rewards", key), key)
    yield from inactive_world(config, settings.file, ("zone", "world"), settings.zone.world)
